'use client';
import { forwardRef, type AllHTMLAttributes, type ElementType } from 'react';
import { checkElementProps } from '../../dev/motion-checks.js';
import type { Breakpoints } from '../../model/breakpoints.js';
import { rootAttributes } from '../../render/attributes.js';
import { ELEMENT_CSS, styleElement, type FlowProps } from '../../render/element-styles.js';
import { useElement, type ElementProps } from './useElement.js';
import type { LeanProps, RaisedProps } from '../../model/lean.js';

export interface ParallaxProps
  extends
    ElementProps,
    FlowProps,
    LeanProps,
    RaisedProps,
    Omit<AllHTMLAttributes<HTMLElement>, 'as' | 'loop' | 'onProgress'> {
  /**
   * The tag to render, or a component that passes on `ref`, `className` and `style`.
   * @default "div"
   */
  as?: ElementType;
  /** Props that apply under a media query, the later key winning. At most 6 queries. */
  breakpoints?: Breakpoints<Omit<ParallaxProps, 'breakpoints' | 'children' | 'as'>>;
}

const KIND = {
  sheet: ELEMENT_CSS,
  style: styleElement,
  load: () => import('../features/for-elements.js').then((rows) => rows.run),
};

/**
 * One element in the page's flow, which scrolling moves, turns, scales or fades.
 *
 * A common inline tag such as `span`, `a` or `mark` becomes `inline-block`, so that it can move. Your own
 * `animation` on it keeps working, and a finished entrance leaves no transform or stacking context.
 */
export const Parallax = /* @__PURE__ */ forwardRef<HTMLElement, ParallaxProps>(
  function Parallax(given, ref) {
    if (process.env.NODE_ENV !== 'production') given = checkElementProps('<Parallax>', given);
    const { props, rootProps, styled, sheets } = useElement(given, ref, KIND);
    const { as: Tag = 'div', children } = props;
    const { className } = styled('stagger', props);
    const attributes = {
      ...rootAttributes(props),
      ...rootProps,
      ...styled('parallax', { className, style: props.style }),
      'data-z': props.z,
    };
    // A tag such as `img` takes no children.
    return children == null ? (
      <>
        <Tag {...attributes} />
        {sheets}
      </>
    ) : (
      <Tag {...attributes}>
        {children}
        {sheets}
      </Tag>
    );
  },
);
