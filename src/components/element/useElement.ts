'use client';
import {
  useImperativeHandle,
  useRef,
  type ReactNode,
  type Ref,
  useState,
  useEffect,
  useContext,
} from 'react';
import { propsUnder, queriesOf } from '../../model/breakpoints.js';
import type { ElementMotionProps } from '../../model/element-rules.js';
import { readTimeline, type Timeline } from '../../model/timeline.js';
import { compile, type Compiled, type Styling } from '../../render/compile.js';
import { useBreakpoints } from '../hooks/useBreakpoints.js';
import { useFeatures, type FeatureRows } from '../hooks/useFeatures.js';
import { useLeanChecks } from '../hooks/useLeanChecks.js';
import { useSettings, type SettingsProps } from '../hooks/useSettings.js';
import { useStyleSheets } from '../hooks/useStyleSheets.js';
import { checkHasBox, checkRefPassed } from '../../dev/page-checks.js';
import type { Subject } from '../../runtime/subject.js';
import { SceneContext } from '../scene/context.js';

export interface ElementProps extends ElementMotionProps, SettingsProps {
  /**
   * Called with the scroll progress, from 0 to 1, whenever it changes.
   *
   * That includes while it is paused, but not on mount at 0.
   */
  onProgress?: (progress: number) => void;
}

interface RenderedElement<Props, Part extends string> extends Pick<Compiled<Part>, 'styled'> {
  /** The props under the breakpoints. */
  props: Props;
  /** What the root element needs beside its class and style. */
  rootProps: object;
  sheets: ReactNode;
}

/** What differs between `<Parallax>` and `<ParallaxBackground>`. */
export interface ElementKind<Props, Part extends string> extends FeatureRows<Subject> {
  /** The CSS that all of the kind share. */
  sheet: string;
  style: (props: Props, timeline?: Timeline) => Record<Part, Styling>;
}

/** Styles and moves an element that has no scene. */
export function useElement<
  Props extends ElementProps & { as?: unknown; breakpoints?: Record<string, object> },
  Part extends string,
>(
  given: Props,
  ref: Ref<HTMLElement>,
  kind: ElementKind<Props, Part>,
): RenderedElement<Props, Part> {
  const root = useRef<HTMLElement | null>(null);
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- another tag is another element
  useImperativeHandle(ref, () => root.current!, [given.as]);
  // The ref of a class component, or a handle of its own, is no element.
  const [attach] = useState(() => (node: HTMLElement | null) => {
    root.current = node?.nodeType ? node : null;
  });
  const props = useBreakpoints(given, root);
  const { still, nonce, fail } = useSettings(props, root);
  const around = useContext(SceneContext);
  const usual = around?.isPinned ? { ...around.rules.timeline } : { mode: 'cover' };
  const { parts, css, styled } = compile(queriesOf(props), (matching) => {
    const under = propsUnder(props, matching);
    // Under a breakpoint that turns the scroll off, it rests as it does in the still state.
    return kind.style(
      { ...under, scroll: under.scroll || given.scroll },
      readTimeline(under, usual),
    );
  });
  const timeline = readTimeline(props, usual);
  useFeatures(kind, { root, props, parts, still, fail, timeline });
  if (process.env.NODE_ENV !== 'production') {
    const checkRoot = (): void => {
      checkRefPassed(root.current);
      checkHasBox(root.current, (parts as Record<string, Styling>).parallax?.effects);
    };
    // oxlint-disable-next-line react/rules-of-hooks, react-hooks/exhaustive-deps -- the condition never changes, and each tag is checked once
    useEffect(checkRoot, [given.as]);
    // oxlint-disable-next-line react/rules-of-hooks -- the condition never changes
    useLeanChecks('<Parallax>', given, root);
  }
  const sheets = useStyleSheets([kind.sheet, css], nonce, root);
  return {
    props,
    styled,
    sheets,
    rootProps: { ref: attach, 'data-rps-still': still, 'data-rps-scroll': timeline?.mode },
  };
}
