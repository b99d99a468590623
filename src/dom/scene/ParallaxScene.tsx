'use client';
import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type CSSProperties,
  type HTMLAttributes,
} from 'react';
import { watchApproach } from '../../browser/visibility.js';
import { isCssValue } from '../../core/css-text.js';
import { readSize } from '../../core/values.js';
import { SceneContext } from '../../react/context.js';
import { useBeforePaint } from '../../react/react-utilities.js';
import { useSceneValue, type SceneProps } from '../../react/useSceneValue.js';
import { warn } from '../../dev/warn.js';
import { classNames } from '../class-names.js';
import { DomLayer } from '../layer/DomLayer.js';
import { STYLESHEET } from './stylesheet.js';
import { NearContext } from '../content/useImages.js';

export interface ParallaxSceneProps extends SceneProps, HTMLAttributes<HTMLDivElement> {
  /**
   * Pixels, any CSS length, or `"auto"` to be as tall as the plain children. A height from a class or
   * `style` works too. By default 16:9 of the width.
   */
  height?: number | string;
  /** For the style element, under a Content-Security-Policy. */
  nonce?: string;
}

const RENDERER = { Layer: DomLayer, handsOver: true };
const STYLE_HTML = { __html: STYLESHEET };

function heightStyle(height: ParallaxSceneProps['height']): CSSProperties | undefined {
  const size = height === 'auto' ? height : readSize(height);
  // The minimum lets content that is taller make the scene grow.
  return size ? { height: size, minHeight: 'fit-content', aspectRatio: 'auto' } : undefined;
}

/** The view onto a layered world. Its layers are painted in the order of the JSX. */
export const ParallaxScene = /* @__PURE__ */ forwardRef<HTMLDivElement, ParallaxSceneProps>(
  function ParallaxScene(props, ref) {
    const {
      height,
      focus,
      scroll: _scroll,
      velocity: _velocity,
      pointer: _pointer,
      tilt: _tilt,
      sway: _sway,
      steer: _steer,
      camera: _camera,
      paused: _paused,
      defaultPaused: _defaultPaused,
      onPausedChange: _onPausedChange,
      reducedMotion,
      nonce,
      className,
      style,
      children,
      ...attributes
    } = props;
    const root = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => root.current!, []);
    const scene = useSceneValue(props, root, RENDERER);
    const { stage } = scene;

    const [isNear, setNear] = useState(false);
    useEffect(
      () => (isNear ? undefined : watchApproach(root.current!, () => setNear(true))),
      [isNear],
    );

    useBeforePaint(() => {
      const element = root.current!;
      if (process.env.NODE_ENV !== 'production' && element.offsetWidth && !element.offsetHeight) {
        warn(
          '<ParallaxScene> has no height. Give it a height such as "100svh" or 400, or content.',
        );
      }
      if (
        process.env.NODE_ENV !== 'production' &&
        element.offsetWidth &&
        !element.querySelector('style')!.sheet
      ) {
        warn(
          "<ParallaxScene> has its styles blocked. Pass the Content-Security-Policy's nonce as nonce.",
        );
      }
      return stage.addPainter({
        draw: () => void element.toggleAttribute('data-scripted', stage.scriptsScroll),
      });
    }, [stage]);

    const ownStyle = {
      ...heightStyle(height),
      '--rps-focus': isCssValue(focus) ? focus : '50% 50%',
    };
    return (
      <div
        {...attributes}
        ref={root}
        className={classNames('rps-scene', className)}
        style={{ ...ownStyle, ...style }}
        data-reduced={
          reducedMotion === 'always' || reducedMotion === 'never' ? reducedMotion : 'user'
        }
      >
        {/* Browsers hide a nonce from the DOM, which React would take for a mismatch. */}
        <style nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={STYLE_HTML} />
        <SceneContext.Provider value={scene}>
          <NearContext.Provider value={isNear}>{children}</NearContext.Provider>
        </SceneContext.Provider>
      </div>
    );
  },
);
