import { version, type ComponentProps, type ReactNode, type SyntheticEvent } from 'react';
import { readImage } from '../../core/content.js';
import { show } from '../../dev/prop-rules.js';
import { warn } from '../../dev/warn.js';
import type { LayerImageProps } from '../../react/layer-props.js';

/** The names of `LayerImageProps`. */
export const IMAGE_PROP = /^(alt|priority|srcSet|sizes|sources|crossOrigin|onLoad|onError)$/;

const FETCH_PRIORITY = version.startsWith('18') ? 'fetchpriority' : 'fetchPriority';

/** An image can settle before hydration, when React is not listening yet. */
function replayIfSettled(image: HTMLImageElement | null): void {
  if (!image?.complete || !image.currentSrc) return;
  queueMicrotask(() => image.dispatchEvent(new Event(image.naturalWidth ? 'load' : 'error')));
}

export interface LoadedProps extends LayerImageProps {
  hidden?: boolean;
  breakpoints?: Record<string, { hidden?: boolean }>;
}

/** Whether it is hidden, or may turn out to be once the breakpoints are known. */
export function mayBeHidden({ hidden, breakpoints }: LoadedProps): boolean {
  return !!hidden || Object.values(breakpoints ?? {}).some((each) => each?.hidden);
}

/** What every image has. Put `src` after it, as some browsers start the fetch the moment that is set. */
export function imageAttributes(props: LoadedProps): ComponentProps<'img'> {
  return {
    // Only a lazy image is left alone while it is hidden.
    loading: props.priority && !mayBeHidden(props) ? 'eager' : 'lazy',
    [FETCH_PRIORITY]: props.priority ? 'high' : undefined,
    crossOrigin: props.crossOrigin,
    draggable: false,
    ref: replayIfSettled,
  };
}

/** Tells the app that an image has loaded or failed. */
export function reportImage(
  event: SyntheticEvent<HTMLImageElement>,
  { onLoad, onError }: LayerImageProps,
  src: string,
  component: '<Layer>' | '<ParallaxBackground>',
): void {
  const failed = event.type === 'error';
  if (process.env.NODE_ENV !== 'production' && failed) {
    const props = component === '<Layer>' ? 'src or tiles' : 'src';
    warn(`${component} could not load the image ${show(src)}. Check the URL in ${props}.`);
  }
  const callback = failed ? onError : onLoad;
  if (typeof callback === 'function') callback(event);
}

/** Puts an image in a `<picture>` if it has other pictures for other screens. */
export function withSources(image: ReactNode, { sources, sizes }: LayerImageProps): ReactNode {
  if (!Array.isArray(sources)) return image;
  return (
    <picture style={{ display: 'contents' }}>
      {(sources as NonNullable<LayerImageProps['sources']>).map((source, index) => {
        // In a `srcset` a space ends the URL.
        const url = readImage(source?.src)?.src.replace(/\s|,$/g, encodeURIComponent);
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
