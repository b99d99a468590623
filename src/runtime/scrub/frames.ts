import { warnOfImage } from '../../dev/page-checks.js';
import type { Film } from './video.js';

/** The most bytes of decoded frames that are held, the canvas included. That is 15 frames of 1920 × 1080. */
const MEMORY = 128 * 2 ** 20;
/** Downloads at a time. With few, one that is needed now never waits long. */
const DOWNLOADS = 4;

interface Frame {
  index: number;
  url: string;
  image?: HTMLImageElement;
  isLoaded?: boolean;
  bitmap?: ImageBitmap;
}

/** Draws a list of images on a canvas, in place of the first one. Whatever the progress, it shows the nearest that it has. */
export function createFlipbook(box: Element, urls: (string | undefined)[]): Film {
  let frames = urls.flatMap((url, index): Frame | Frame[] => (url ? { index, url } : []));
  const canvas = box.ownerDocument.createElement('canvas');
  let poster: HTMLImageElement | null = null;
  let wanted = 0;
  let isActive = false;
  let downloads = 0;
  let isDecoding = false;
  let drawn: Frame | undefined;

  /** A frame that cannot be shown is passed over. */
  function drop(frame: Frame): void {
    frames = frames.filter((each) => each !== frame);
    if (process.env.NODE_ENV !== 'production') warnOfImage(box, frame.url);
  }

  function download(frame: Frame): void {
    const image = (frame.image = new Image());
    downloads++;
    image.onload = image.onerror = (event) => {
      downloads--;
      frame.isLoaded = (event as Event).type === 'load';
      if (!frame.isLoaded) drop(frame);
      update();
    };
    image.crossOrigin = poster?.crossOrigin ?? null;
    image.src = frame.url;
  }

  async function decode(frame: Frame): Promise<void> {
    isDecoding = true;
    frame.bitmap = await createImageBitmap(frame.image!).catch(() => void drop(frame));
    // Between two frames the page gets its turn.
    setTimeout(() => {
      isDecoding = false;
      update();
    });
    update();
  }

  function draw(frame?: Frame): void {
    if (!frame?.bitmap || frame === drawn || !poster) return;
    const { width, height } = frame.bitmap;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d')!;
    context.globalCompositeOperation = 'copy';
    context.drawImage(frame.bitmap, 0, 0);
    drawn = frame;
    canvas.className = poster.className;
    // Without what hides the first image, here or when it fails to load.
    canvas.style.cssText = `${poster.style.cssText};opacity:1;visibility:inherit`;
    if (canvas.previousSibling === poster) return;
    canvas.ariaHidden = 'true';
    poster.after(canvas);
    // It stays for its `alt`, and must not show through frames that are translucent.
    poster.style.opacity = '0';
  }

  function showPoster(): void {
    canvas.remove();
    canvas.width = canvas.height = 0;
    drawn = undefined;
    poster?.style.removeProperty('opacity');
  }

  function update(): void {
    poster = box.querySelector('img');
    const nearest = frames.sort((a, b) => Math.abs(a.index - wanted) - Math.abs(b.index - wanted));
    const loaded = nearest.filter(({ isLoaded }) => isLoaded);
    // The first is counted twice, for the canvas. It is held whatever its size.
    let free = MEMORY;
    const held = loaded.filter(({ image }, order) => {
      free -= image!.naturalWidth * image!.naturalHeight * 4 * (order ? 1 : 2);
      return isActive && (free >= 0 || !order);
    });
    for (const frame of loaded.slice(held.length)) frame.bitmap = void frame.bitmap?.close();
    if (!isActive) return showPoster();

    draw(held.find(({ bitmap }) => bitmap));
    const next = held.find(({ bitmap }) => !bitmap);
    if (next && !isDecoding) void decode(next);
    nearest
      .filter(({ image }) => !image)
      .slice(0, DOWNLOADS - downloads)
      .forEach(download);
  }

  function show(share: number, isOn: boolean): void {
    const index = Math.round(share * (urls.length - 1));
    if (index === wanted && isOn === isActive) return;
    [wanted, isActive] = [index, isOn];
    update();
  }
  return { show, stop: () => show(0, false) };
}
