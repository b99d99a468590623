'use client';
import {
  useImperativeHandle,
  useInsertionEffect,
  useRef,
  type HTMLAttributes,
  type Ref,
  type ReactNode,
} from 'react';
import {
  propsUnder,
  queriesOf,
  type Breakpoints,
  hasOnAnyScreen,
} from '../../model/breakpoints.js';
import { joined, rootAttributes } from '../../render/attributes.js';
import { isSentence } from '../../render/children.js';
import { compile } from '../../render/compile.js';
import { nameFor } from '../../model/name-for.js';
import {
  PIN_CSS,
  styleScene,
  type SceneBoxProps,
  FADE_CSS,
} from '../../render/scene/scene-style.js';
import { chaptersCss } from '../../render/scene/still-layout.js';
import { PAGE_CSS, SCENE_CSS, autoHeightCss } from '../../render/scene/stylesheet.js';
import { addStyleSheet } from '../../runtime/window/style-sheet.js';
import { useWasServed } from '../hooks/react-utilities.js';
import { useFeatures } from '../hooks/useFeatures.js';
import { useLeanChecks } from '../hooks/useLeanChecks.js';
import { useStyleSheets } from '../hooks/useStyleSheets.js';
import { DomLayer } from '../layer/DomLayer.js';
import { SceneContext } from './context.js';
import { useSceneValue, type SceneProps } from './useSceneValue.js';
import type { LeanProps } from '../../model/lean.js';
import type { LayerKind } from '../layer/layer-kind.js';

export interface ParallaxSceneProps
  extends
    Omit<SceneProps, 'onProgress'>,
    SceneBoxProps,
    LeanProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'onProgress'> {
  /**
   * Called with the scroll progress, from 0 to 1, whenever it changes.
   *
   * That includes while it is paused, but not on mount at 0.
   */
  // Any function, so that `HTMLAttributes`, which has a media event of this name, can be spread here.
  onProgress?: ((progress: number) => void) | CallableFunction;
  /** Props that apply under a media query, the later key winning. At most 6 queries. */
  breakpoints?: Breakpoints<Omit<ParallaxSceneProps, 'breakpoints' | 'children'>>;
}

const OWN_PROP =
  /^(height|fade|focus|distance|pan|zoom|velocity|steer|camera|paused|defaultPaused|onPausedChange)$/;

interface SceneRootProps extends ParallaxSceneProps {
  rootRef: Ref<HTMLDivElement>;
  /** For the layers that bring none. */
  kind: LayerKind;
  /** A complete scene adds motion to the scene's own element. */
  styling?: typeof styleScene;
}

/** A scene in the DOM. Give it `pins(props)` as its key: a pinned scene has a wrapper, so its root is another element. */
export function SceneRoot({
  rootRef,
  kind,
  styling = styleScene,
  ...given
}: SceneRootProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(rootRef, () => root.current!, []);
  const [scene, props, subject] = useSceneValue(given, root, {
    Layer: DomLayer,
    kind,
  });
  const { nonce, isPinned, isAuto, unscrolled } = scene;
  const axis = props.axis === 'x' ? 'x' : 'y';
  const { parts, css, styled } = compile(queriesOf(props), (matching) =>
    styling(propsUnder(props, matching), subject.travel),
  );
  useFeatures(kind, { ...subject, parts });
  if (process.env.NODE_ENV !== 'production') {
    // oxlint-disable-next-line react/rules-of-hooks -- the condition never changes
    useLeanChecks('<ParallaxScene>', given, root);
  }

  // Ahead of the children's layout effects, which may measure.
  const wasServed = useWasServed();
  useInsertionEffect(
    () => (wasServed ? undefined : addStyleSheet(document, SCENE_CSS, nonce)),
    [wasServed, nonce],
  );
  const isPage = scene.scroll === 'page';
  const fades = hasOnAnyScreen(given, (each) => each.fade);
  const extras = joined(
    fades && FADE_CSS,
    isPinned && PIN_CSS + chaptersCss(axis, unscrolled),
    isAuto && autoHeightCss(),
    isPage && PAGE_CSS,
    css,
  );
  const sheets = useStyleSheets([SCENE_CSS, extras], nonce, root);

  const className = joined(
    isPage && 'rps-page',
    fades && 'rps-fades',
    ...unscrolled.map(nameFor),
    props.className,
  );
  const element = (
    <div
      {...rootAttributes(props, OWN_PROP)}
      {...styled('scene', { className, style: props.style })}
      // Tailwind's rule for the attribute would overrule a breakpoint.
      hidden={!props.breakpoints && props.hidden}
      ref={root}
      data-rps-still={scene.still}
      data-paused={scene.paused || undefined}
      data-rps-scroll={scene.rules.timeline?.mode}
      data-auto={isAuto || undefined}
      data-text={isSentence(props.children) || undefined}
      data-axis={axis}
    >
      {sheets}
      <SceneContext.Provider value={scene}>{props.children}</SceneContext.Provider>
    </div>
  );
  return isPinned ? (
    <div {...styled('pin')} data-axis={axis}>
      {element}
    </div>
  ) : (
    element
  );
}
