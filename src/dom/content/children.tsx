import {
  Children,
  cloneElement,
  Fragment,
  isValidElement,
  version,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from 'react';

type Element = ReactElement<{ children?: ReactNode; ref?: unknown; style?: CSSProperties }>;

/** The children as the DOM will have them, as far as arrays and fragments go. */
function flatten(children: ReactNode): ReactNode[] {
  return Children.toArray(children).flatMap((child) =>
    isValidElement(child) && child.type === Fragment
      ? flatten((child as Element).props.children)
      : child,
  );
}

/** A grid would put each part of a sentence in a cell of its own. */
export function keepSentenceWhole(children: ReactNode): ReactNode {
  const parts = flatten(children);
  const hasText = parts.some((part) => !isValidElement(part) && `${part as string}`.trim());
  const isSentence = hasText && parts.some(isValidElement);
  // Always there, so that text that comes and goes remounts nothing.
  return <div className={isSentence ? undefined : 'rps-content rps-items'}>{children}</div>;
}

/** Whether the children are one empty `div` with nothing but looks and no size of its own, such as a gradient. */
export function isTint(children: ReactNode): boolean {
  if (!isValidElement<Element['props']>(children) || children.type !== 'div' || refOf(children))
    return false;
  const { width, height } = children.props.style ?? {};
  if (/\d(px)?$/.test(`${width}`) && /\d(px)?$/.test(`${height}`)) return false;
  return Object.keys(children.props).every((name) =>
    /^(style|className|id|aria-hidden|data-.*)$/.test(name),
  );
}

function refOf(element: Element): unknown {
  return version.startsWith('18') ? (element as { ref?: unknown }).ref : element.props.ref;
}

/** For a copy of repeated content, which would take a ref from the original and then clear it. */
export function withoutRefs(node: ReactNode): ReactNode {
  if (Array.isArray(node)) {
    const copies = node.map(withoutRefs);
    return copies.some((copy, index) => copy !== node[index]) ? Children.toArray(copies) : node;
  }
  if (!isValidElement(node)) return node;
  const element = node as Element;
  const children = withoutRefs(element.props.children);
  const changes = {
    ...(!!refOf(element) && { ref: null }),
    ...(children !== element.props.children && { children }),
  };
  return Object.keys(changes).length ? cloneElement(element, changes) : node;
}
