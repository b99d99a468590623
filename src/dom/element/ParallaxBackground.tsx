'use client';
import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useRef,
  type HTMLAttributes,
  type SyntheticEvent,
} from 'react';
import { canMove } from '../../browser/listen.js';
import { measureDrawn } from '../../browser/place.js';
import { watchVideos } from '../../browser/video.js';
import { backgroundMotion } from '../../core/background.js';
import type { Breakpoints } from '../../core/breakpoints.js';
import { toChannels } from '../../core/channels.js';
import { readImage, type ImageSource } from '../../core/content.js';
import { isCssValue } from '../../core/css-text.js';
import { sum } from '../../core/room.js';
import { checkImageProps } from '../../dev/checks.js';
import { checkElementProps } from '../../dev/motion-checks.js';
import type { LayerImageProps } from '../../react/layer-props.js';
import { useReducedMotion } from '../../react/useReducedMotion.js';
import { classNames, rootAttributes } from '../attributes.js';
import { COVER_CSS, COVER_DEFAULTS } from '../content/cover-css.js';
import {
  IMAGE_PROP,
  imageAttributes,
  reportImage,
  withSources,
} from '../content/image-attributes.js';
import { DEFAULTS_LAYER, useStyleSheet } from '../motion/useStyleSheet.js';
import {
  ELEMENT_PROP,
  useElementMotion,
  type ElementKind,
  type ElementProps,
} from './useElementMotion.js';

export interface ParallaxBackgroundProps
  extends
    ElementProps,
    LayerImageProps,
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

const CSS =
  `${DEFAULTS_LAYER}{:where(:has(>.rps-background)){position:relative;isolation:isolate}${COVER_DEFAULTS}}` +
  // Resets such as `space-y` give every child a margin.
  '.rps-background{position:absolute;inset:0;z-index:-1;margin:0!important;overflow:hidden;overflow:clip;border-radius:inherit;pointer-events:none;overflow-anchor:none;container-type:size;view-timeline:--rps;view-timeline-inset:0}' +
  '.rps-background[data-axis=x]{view-timeline-axis:x}' +
  '@media(forced-colors:active){.rps-background{visibility:hidden}}' +
  COVER_CSS;

const KIND: ElementKind<ParallaxBackgroundProps> = {
  describe(props) {
    const { timeline, tracks, room } = backgroundMotion(props);
    const inset = [room.y[0], room.x[1], room.y[1], room.x[0]].map(
      (side) => `calc(-1*${sum(side)})`,
    );
    const style = {
      position: 'absolute',
      display: props.hidden ? 'none' : undefined,
      inset: inset.join(' '),
      // The middle of the parent, which is not that of the room.
      transformOrigin: `calc(50cqw + ${sum(room.x[0])}) calc(50cqh + ${sum(room.y[0])})`,
      '--rps-focus': isCssValue(props.focus) ? props.focus : '50% 50%',
    };
    return { style, timeline, channels: toChannels(tracks) };
  },
  moving: (subject) => subject.firstElementChild as HTMLElement,
  measure: measureDrawn,
};

/** A photo or a video behind the content of its parent, which it fills at every scroll position. */
export const ParallaxBackground = /* @__PURE__ */ forwardRef<HTMLElement, ParallaxBackgroundProps>(
  function ParallaxBackground(given, ref) {
    if (process.env.NODE_ENV !== 'production') {
      checkElementProps('<ParallaxBackground>', given);
      checkImageProps('<ParallaxBackground>', given);
    }
    const root = useRef<HTMLDivElement>(null);
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- another tag is another element
    useImperativeHandle(ref, () => root.current!, [given.as]);
    const motion = useElementMotion(given, root, KIND);
    const { props, paused, nonce } = motion;
    const { alt = '', sizes, srcSet, children } = props;
    const Tag = (props.as ?? 'div') as 'div';
    const sheet = useStyleSheet(CSS, nonce, root);
    const motionSheet = useStyleSheet(motion.css, nonce, root);

    const isHeld = useReducedMotion(children ? motion.reducedMotion : 'never') || !!paused;
    const hasChildren = !!children;
    useEffect(() => {
      if (hasChildren && canMove(root.current!)) return watchVideos(root.current!, isHeld);
    }, [hasChildren, isHeld]);

    const src = readImage(props.src)?.src;
    const reported = useRef('');
    function settle(event: SyntheticEvent<HTMLImageElement>): void {
      const { currentSrc, style } = event.currentTarget;
      // No broken-image icon.
      style.visibility = event.type === 'error' ? 'hidden' : '';
      if (reported.current !== currentSrc) reportImage(event, props, src!, '<ParallaxBackground>');
      reported.current = currentSrc;
    }

    const loads = { onLoad: settle, onError: settle, sizes, srcSet, src };
    return (
      <Tag
        {...rootAttributes(props, ELEMENT_PROP, IMAGE_PROP, OWN_PROP)}
        ref={root}
        data-axis={props.axis}
        className={classNames('rps-background', props.className)}
      >
        <span className={classNames('rps-cover', motion.className)} style={motion.style}>
          {src && withSources(<img alt={alt} {...imageAttributes(props)} {...loads} />, props)}
          {!props.hidden && children}
        </span>
        {sheet}
        {motionSheet}
      </Tag>
    );
  },
);
