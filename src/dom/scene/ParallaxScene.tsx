'use client';
import {
  forwardRef,
  useImperativeHandle,
  useInsertionEffect,
  useRef,
  type HTMLAttributes,
} from 'react';
import { stopAll } from '../../browser/listen.js';
import { addStyleSheet } from '../../browser/style-sheet.js';
import { combinations, propsUnder, queriesOf, type Breakpoints } from '../../core/breakpoints.js';
import { readSceneRules } from '../../core/scene-rules.js';
import { readLength } from '../../core/values.js';
import type { Driver } from '../../engine/stage.js';
import { SceneContext } from '../../react/context.js';
import { useWasServed } from '../../react/react-utilities.js';
import { useDriver, useSceneValue, type SceneProps } from '../../react/useSceneValue.js';
import { classNames, rootAttributes } from '../attributes.js';
import { DomLayer } from '../layer/DomLayer.js';
import { compileLook, type CompiledLook } from '../motion/compile-look.js';
import type { Style } from '../motion/look.js';
import { useStyleSheet } from '../motion/useStyleSheet.js';
import { revealDriver } from './reveal.js';
import { rootDriver } from './root-driver.js';
import { sceneStyle, type SceneBoxProps } from './scene-style.js';
import { stackingDriver } from './stacking.js';
import { AUTO_HEIGHT_CSS, PIN_CSS, STYLESHEET } from './stylesheet.js';

export interface ParallaxSceneProps
  extends
    Omit<SceneProps, 'onProgress'>,
    SceneBoxProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'onProgress'> {
  /** Called with the scroll progress, from 0 to 1, whenever it changes. */
  // Any function, so that `HTMLAttributes`, which has a media event of this name, can be spread here.
  onProgress?: ((progress: number) => void) | CallableFunction;
  /** For the style elements, under a Content-Security-Policy. */
  nonce?: string;
  /** Props that apply under a media query, the later key winning. At most 6 queries. */
  breakpoints?: Breakpoints<Omit<ParallaxSceneProps, 'breakpoints' | 'children'>>;
}

const RENDERER = { Layer: DomLayer, handsOver: true };

const OWN_PROP =
  /^(height|fade|focus|scroll|axis|distance|pan|zoom|velocity|pointer|tilt|sway|steer|camera|paused|defaultPaused|onPausedChange|onProgress|reducedMotion|nonce|breakpoints|hidden)$/;

const domDriver: Driver = (stage) =>
  stopAll(rootDriver(stage), stackingDriver(stage), revealDriver(stage));

function hasMode({ scroll, breakpoints }: ParallaxSceneProps, mode: string): boolean {
  return [{ scroll }, ...Object.values(breakpoints ?? {})].some((each) => each?.scroll === mode);
}

function pinStyle(props: ParallaxSceneProps): Style {
  const top = readLength(props.style?.top);
  return {
    '--rps-distance': (!props.hidden && readSceneRules(props).timeline?.length) || '0px',
    viewTimelineInset: top && `${top} 0px`,
  };
}

const Scene = /* @__PURE__ */ forwardRef<HTMLDivElement, ParallaxSceneProps>(
  function Scene(given, ref) {
    const root = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => root.current!, []);
    const [scene, props] = useSceneValue(given, root, RENDERER);
    const { stage, rules, paused, reducedMotion, nonce } = scene;
    useDriver(stage, domDriver, []);

    const compile = (styleOf: (props: ParallaxSceneProps) => Style): CompiledLook =>
      compileLook(
        combinations(queriesOf(props)).map((set) => [
          set,
          { style: styleOf(propsUnder(props, set)) },
        ]),
        reducedMotion,
      );
    const own = compile(sceneStyle);
    const pin = hasMode(given, 'pin') ? compile(pinStyle) : undefined;

    // Ahead of the children's layout effects, which may measure.
    const wasServed = useWasServed();
    useInsertionEffect(
      () => (wasServed ? undefined : addStyleSheet(document, STYLESHEET, nonce)),
      [wasServed, nonce],
    );
    const sheet = useStyleSheet(STYLESHEET, nonce, root);
    const isAuto = props.height === 'auto';
    const extras = (pin ? PIN_CSS + pin.css : '') + (isAuto ? AUTO_HEIGHT_CSS : '') + own.css;
    const extraSheet = useStyleSheet(extras, nonce, root);

    const axis = rules.timeline?.axis === 'x' ? 'x' : undefined;
    const isPage = (props.scroll || given.scroll) === 'page';
    const element = (
      <div
        {...rootAttributes(props, OWN_PROP)}
        // Tailwind's rule for the attribute would overrule a breakpoint.
        hidden={props.breakpoints ? undefined : props.hidden}
        ref={root}
        className={classNames('rps-scene', isPage && 'rps-page', own.className, props.className)}
        style={{ ...own.style, ...props.style, ...(own.style.display && { display: 'none' }) }}
        data-reduced={reducedMotion}
        data-paused={paused ? '' : undefined}
        data-auto={isAuto ? '' : undefined}
        data-axis={axis}
      >
        {sheet}
        {extraSheet}
        <SceneContext.Provider value={scene}>{props.children}</SceneContext.Provider>
      </div>
    );
    if (!pin) return element;
    return (
      <div className={classNames('rps-pin', pin.className)} style={pin.style} data-axis={axis}>
        {element}
      </div>
    );
  },
);

/** The view onto a layered world. Its layers are painted in the order of the JSX. */
export const ParallaxScene = /* @__PURE__ */ forwardRef<HTMLDivElement, ParallaxSceneProps>(
  function ParallaxScene(props, ref) {
    // A pinned scene has a wrapper, so its root is another element.
    return <Scene key={`${hasMode(props, 'pin')}`} {...props} ref={ref} />;
  },
);
