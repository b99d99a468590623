'use client';
import { useImperativeHandle, useRef, type ReactNode, type Ref } from 'react';
import { propsUnder, queriesOf } from '../../model/breakpoints.js';
import type { ElementMotionProps } from '../../model/element-rules.js';
import { readTimeline } from '../../model/timeline.js';
import { compile, type Compiled, type Styling } from '../../render/compile.js';
import { useBreakpoints } from '../hooks/useBreakpoints.js';
import { featuresHook } from '../hooks/useFeatures.js';
import { useSettings, type SettingsProps } from '../hooks/useSettings.js';
import { useStyleSheets } from '../hooks/useStyleSheets.js';

export interface ElementProps extends ElementMotionProps, SettingsProps {
  /** Called with the scroll progress, from 0 to 1, whenever it changes. */
  onProgress?: (progress: number) => void;
}

interface RenderedElement<Props, Part extends string> extends Pick<Compiled<Part>, 'styled'> {
  /** The props under the breakpoints. */
  props: Props;
  /** What the root element needs beside its class and style. */
  rootProps: object;
  sheets: ReactNode;
}

const useFeatures = /* @__PURE__ */ featuresHook(() =>
  import('../features/for-elements.js').then(({ run }) => run),
);

/** Styles and moves an element that has no scene. `sheet` is the CSS that all of its kind share. */
export function useElement<
  Props extends ElementProps & { as?: unknown; breakpoints?: Record<string, object> },
  Part extends string,
>(
  given: Props,
  ref: Ref<HTMLElement>,
  sheet: string,
  style: (props: Props) => Record<Part, Styling>,
): RenderedElement<Props, Part> {
  const root = useRef<HTMLElement>(null);
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- another tag is another element
  useImperativeHandle(ref, () => root.current!, [given.as]);
  const props = useBreakpoints(given, root);
  const { still, nonce, fail } = useSettings(props, root);
  const { parts, css, styled } = compile(queriesOf(props), (matching) =>
    style(propsUnder(props, matching)),
  );
  useFeatures({ root, props, parts, still, fail, timeline: readTimeline(props, 'cover') });
  const sheets = useStyleSheets([sheet, css], nonce, root);
  return { props, styled, sheets, rootProps: { ref: root, 'data-rps-still': still } };
}
