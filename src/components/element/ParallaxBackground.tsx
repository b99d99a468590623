'use client';
import { forwardRef, useMemo, type HTMLAttributes } from 'react';
import { checkImageProps } from '../../dev/checks.js';
import { checkElementProps } from '../../dev/motion-checks.js';
import type { Breakpoints } from '../../model/breakpoints.js';
import { urlOf, type ImageSource } from '../../model/content.js';
import { rootAttributes } from '../../render/attributes.js';
import { BACKGROUND_CSS, styleBackground } from '../../render/background-styles.js';
import {
  IMAGE_PROP,
  renderImage,
  type LayerImageProps,
  type ScrubProps,
} from '../../render/image.js';
import { useElement, type ElementProps } from './useElement.js';

export interface ParallaxBackgroundProps
  extends
    ElementProps,
    LayerImageProps,
    ScrubProps,
    Omit<HTMLAttributes<HTMLElement>, 'onLoad' | 'onError' | 'onProgress'> {
  /**
   * 0 moves with the page, 1 stands still on screen, below 0 moves faster than the page.
   * @default 0.3
   */
  depth?: number;
  /** The image: a URL, or `{src, width, height}`. Or give children, such as a `<video>` or a `next/image`. */
  src?: ImageSource;
  /**
   * The point of the picture that survives cropping, as a CSS position.
   * @default "50% 50%"
   */
  focus?: string;
  /**
   * The tag to render, for a parent that allows no `div`.
   * @default "div"
   */
  as?: 'div' | 'span' | 'figure';
  /** Props that apply under a media query, the later key winning. At most 6 queries. */
  breakpoints?: Breakpoints<Omit<ParallaxBackgroundProps, 'breakpoints' | 'children' | 'as'>>;
}

const OWN_PROP = /^(focus|src)$/;

const KIND = {
  sheet: BACKGROUND_CSS,
  style: styleBackground,
  load: () => import('../features/for-backgrounds.js').then((rows) => rows.run),
};

/**
 * A photo or a video behind the content of its parent, which it fills at every scroll position.
 *
 * It keeps inside the parent's rounded corners.
 */
export const ParallaxBackground = /* @__PURE__ */ forwardRef<HTMLElement, ParallaxBackgroundProps>(
  function ParallaxBackground(given, ref) {
    if (process.env.NODE_ENV !== 'production') {
      checkImageProps('<ParallaxBackground>', given);
      given = checkElementProps('<ParallaxBackground>', given);
    }
    const { props, rootProps, styled, sheets } = useElement(given, ref, KIND);
    const { as: Tag = 'div', alt, hidden, children } = props;
    const src = urlOf(props.src ?? props.frames?.[0]);
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- another image is reported anew
    const reported = useMemo(() => new Set<string>(), [src]);
    return (
      <Tag
        {...rootAttributes(props, IMAGE_PROP, OWN_PROP)}
        {...rootProps}
        {...styled('background', props)}
      >
        <span {...styled('depth')}>
          <span {...styled('sticky')}>
            <span {...styled('cover')}>
              {src && renderImage(props, reported, { src, alt })}
              {!hidden && children}
            </span>
          </span>
        </span>
        {sheets}
      </Tag>
    );
  },
);
