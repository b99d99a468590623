'use client';
/** The warnings about `z` and `glare` with nothing that leans. Not in production builds. */
import { useEffect } from 'react';
import { warn } from '../../dev/warn.js';
import { hasOnAnyScreen } from '../../model/breakpoints.js';
import type { LeanProps, RaisedProps } from '../../model/lean.js';
import type { ElementRef } from '../../runtime/subject.js';
import { useBeforePaint } from './react-utilities.js';

const leaning = /* @__PURE__ */ new WeakSet<Element>();

function isInLeaning({ parentElement: parent }: Element): boolean {
  return !!parent && (leaning.has(parent) || isInLeaning(parent));
}

export function useLeanChecks(
  component: string,
  props: LeanProps & RaisedProps & { breakpoints?: Record<string, object> },
  root: ElementRef,
): void {
  // A `lean` that is 0 for now, or on this screen, is meant.
  const leans = hasOnAnyScreen(props, (each) => 'lean' in Object(each));
  // Ahead of the check below, which children run before their parents do.
  useBeforePaint(() => {
    if (leans && root.current) leaning.add(root.current);
  });
  useEffect(() => {
    if (props.glare && !leans) warn(`${component} glare shows only as it leans. Add lean={12}.`);
    if (props.z && root.current && !isInLeaning(root.current)) {
      warn(
        `${component} z has no effect, as nothing around it leans. Give lean to a <Parallax> or a scene around it, or use zIndex in style for the stacking order.`,
      );
    }
  });
}
