import {
  Children,
  cloneElement,
  Fragment,
  isValidElement,
  version,
  type ReactElement,
  type ReactNode,
} from 'react';

type Element = ReactElement<{ children?: ReactNode; ref?: unknown }>;

/** Whether the children are a sentence: bare text, which has no box of its own, beside elements. */
export function isSentence(children: ReactNode): boolean {
  const parts = flatten(children);
  return (
    parts.some(isValidElement) &&
    parts.some((part) => !isValidElement(part) && `${part as string}`.trim())
  );
}

/** `Children.toArray` also resolves the lazy elements that a Server Component hands over. */
function flatten(children: ReactNode): ReactNode[] {
  return Children.toArray(children).flatMap((child) =>
    (child as Element).type === Fragment ? flatten((child as Element).props.children) : child,
  );
}

function refOf(element: Element): unknown {
  return version.startsWith('18') ? (element as { ref?: unknown }).ref : element.props.ref;
}

function holdsRef(node: ReactNode): unknown {
  if (Array.isArray(node)) return node.some(holdsRef);
  return (
    isValidElement(node) && (refOf(node as Element) || holdsRef((node as Element).props.children))
  );
}

/** For a copy of repeated content, which would take a ref from the original and then clear it. */
export function withoutRefs(node: ReactNode): ReactNode {
  if (!holdsRef(node)) return node;
  if (Array.isArray(node)) return Children.map(node as ReactNode[], withoutRefs);
  const element = node as Element;
  return cloneElement(element, {
    // A fragment may be given no `ref`.
    ref: refOf(element) ? null : undefined,
    children: withoutRefs(element.props.children),
  });
}
