'use client';
import {
  forwardRef,
  useImperativeHandle,
  useRef,
  type AllHTMLAttributes,
  type ElementType,
} from 'react';
import { measureLaidOut } from '../../browser/place.js';
import type { Breakpoints } from '../../core/breakpoints.js';
import { clickChannels, toChannels } from '../../core/channels.js';
import { readElementRules } from '../../core/element-rules.js';
import { checkElementProps } from '../../dev/motion-checks.js';
import { classNames, rootAttributes } from '../attributes.js';
import { DEFAULTS_LAYER, useStyleSheet } from '../motion/useStyleSheet.js';
import {
  ELEMENT_PROP,
  useElementMotion,
  type ElementKind,
  type ElementProps,
} from './useElementMotion.js';

export interface ParallaxProps
  extends ElementProps, Omit<AllHTMLAttributes<HTMLElement>, 'as' | 'loop' | 'onProgress'> {
  /**
   * The tag to render, or a component that passes on `ref`, `className` and `style`.
   * @default "div"
   */
  as?: ElementType;
  /** Props that apply under a media query, the later key winning. At most 6 queries. */
  breakpoints?: Breakpoints<Omit<ParallaxProps, 'breakpoints' | 'children' | 'as'>>;
}

/** A transform does nothing to an inline box. */
const INLINE_CSS = `${DEFAULTS_LAYER}{:where(span,a,b,i,em,strong,label).rps-parallax{display:inline-block}}`;

const KIND: ElementKind<ParallaxProps> = {
  describe(props) {
    const { timeline, tracks } = readElementRules(props, 0);
    const clicks = props.style?.pointerEvents ? [] : clickChannels(tracks, 'pointerEvents');
    const style = { display: props.hidden ? 'none' : undefined };
    const channels = [...toChannels(tracks, props.style), ...clicks];
    return { style, timeline, channels, isSubject: true };
  },
  moving: (subject) => subject,
  measure: measureLaidOut,
  allowsFor: '.rps-parallax',
};

/** One element in the page's flow, which scrolling moves, turns, scales or fades. */
export const Parallax = /* @__PURE__ */ forwardRef<HTMLElement, ParallaxProps>(
  function Parallax(given, ref) {
    if (process.env.NODE_ENV !== 'production') checkElementProps('<Parallax>', given);
    const root = useRef<HTMLElement>(null);
    const { props, className, style, css, nonce } = useElementMotion(given, root, KIND);
    const { as: Tag = 'div', children } = props;
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- another tag is another element
    useImperativeHandle(ref, () => root.current!, [Tag]);
    const sheet = useStyleSheet((props.as ? INLINE_CSS : '') + css, nonce, root);

    const attributes = {
      ...rootAttributes(props, ELEMENT_PROP),
      ref: root,
      className: classNames('rps-parallax', className, props.className),
      style: { ...style, ...props.style, ...(style.display && { display: style.display }) },
    };
    // A tag such as `img` takes no children.
    return children == null ? (
      <>
        <Tag {...attributes} />
        {sheet}
      </>
    ) : (
      <Tag {...attributes}>
        {children}
        {sheet}
      </Tag>
    );
  },
);
