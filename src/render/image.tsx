import {
  version,
  type ComponentProps,
  type ReactEventHandler,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { warnOfImage } from '../dev/page-checks.js';
import { urlOf, type ImageSource } from '../model/content.js';
import { hasOnAnyScreen } from '../model/breakpoints.js';

export interface LayerImageProps {
  /** What the image shows. Without it the image is decoration. */
  alt?: string;
  /**
   * Fetches the image first, and not lazily. For the largest image of a hero.
   *
   * Firefox and WebKit fetch a single repeating image at once, with or without this.
   * @default false
   */
  priority?: boolean;
  /** As on an image, for `src`. */
  srcSet?: string;
  /**
   * As on an image, for `srcSet`. By default the browser takes the image to be as wide as the view.
   *
   * For a 16:9 picture in a full-height hero, use `"max(100vw, 178vh)"`.
   */
  sizes?: string;
  /** Other pictures for other screens, in place of `src`. The first that matches is the one downloaded. */
  sources?: readonly { media: string; src: ImageSource; srcSet?: string }[];
  /** As on an image. By default images are fetched without CORS. */
  crossOrigin?: 'anonymous' | 'use-credentials' | '';
  /** Called once for each image that loads, also if that was before hydration. */
  onLoad?: ReactEventHandler<HTMLImageElement>;
  /** Called once for each image that fails. */
  onError?: ReactEventHandler<HTMLImageElement>;
}

export interface ScrubProps {
  /**
   * The progress sets the time of the `<video>` in it.
   *
   * It keeps to `range`, and shows its first frame in the still state. From a server that answers no Range
   * requests, the whole file is downloaded first.
   * @default false
   */
  scrub?: boolean;
  /**
   * Images that the progress steps through, as it does through a video. At most 2,000.
   *
   * Those nearest to the scroll load first, and the nearest that has loaded is shown. At most 128 MiB are
   * held decoded, which is 15 frames of 1920 × 1080.
   */
  frames?: readonly ImageSource[];
}

/** The names of `LayerImageProps` and `ScrubProps`. */
export const IMAGE_PROP =
  /^(alt|priority|srcSet|sizes|sources|crossOrigin|onLoad|onError|scrub|frames)$/;

const FETCH_PRIORITY = /* @__PURE__ */ version.startsWith('18') ? 'fetchpriority' : 'fetchPriority';

interface ImageOwner extends LayerImageProps {
  hidden?: boolean;
  breakpoints?: Record<string, { hidden?: boolean }>;
}

/** Whether its images wait until they are near. Only a lazy image is left alone while it is hidden. */
export function isLazy(owner: ImageOwner): boolean {
  return !owner.priority || hasOnAnyScreen(owner, (props) => props.hidden);
}

/** An image can settle before hydration, when React is not listening yet. */
function replayIfSettled(image: HTMLImageElement | null): void {
  if (!image?.complete || !image.currentSrc) return;
  queueMicrotask(() => image.dispatchEvent(new Event(image.naturalWidth ? 'load' : 'error')));
}

/** An image of a layer or a background. `reported` holds the URLs that the app has been told of, as each is told once. */
export function renderImage(
  owner: ImageOwner,
  reported: Set<string>,
  { src, ...attributes }: ComponentProps<'img'>,
): ReactNode {
  const { priority, crossOrigin, sizes, srcSet } = owner;
  function settle(event: SyntheticEvent<HTMLImageElement>): void {
    const failed = event.type === 'error';
    // A failed image keeps its room, but shows no broken-image icon.
    event.currentTarget.style.visibility = failed ? 'hidden' : '';
    if (reported.has(src!)) return;
    reported.add(src!);
    if (process.env.NODE_ENV !== 'production' && failed) warnOfImage(event.currentTarget, src!);
    const callback = failed ? owner.onError : owner.onLoad;
    if (typeof callback === 'function') callback(event);
  }
  return withSources(
    <img
      {...attributes}
      {...(priority && { [FETCH_PRIORITY]: 'high' })}
      {...{ crossOrigin, sizes, srcSet }}
      alt={attributes.alt ?? ''}
      loading={isLazy(owner) ? 'lazy' : 'eager'}
      draggable={false}
      ref={replayIfSettled}
      onLoad={settle}
      onError={settle}
      // Last, as some browsers start the fetch the moment that it is set.
      src={src}
    />,
    owner,
  );
}

/** Puts an image in a `<picture>` if it has other pictures for other screens. */
function withSources(image: ReactNode, { sources, sizes }: LayerImageProps): ReactNode {
  if (!Array.isArray(sources)) return image;
  return (
    <picture style={{ display: 'contents' }}>
      {(sources as NonNullable<LayerImageProps['sources']>).map((source, index) => {
        // In a `srcset` a space ends the URL.
        const url = urlOf(source?.src)?.replace(/\s|,$/g, encodeURIComponent);
        return (
          url && (
            <source
              key={index}
              media={source.media}
              sizes={sizes}
              srcSet={source.srcSet ?? url}
              style={{ display: 'none' }}
            />
          )
        );
      })}
      {image}
    </picture>
  );
}
