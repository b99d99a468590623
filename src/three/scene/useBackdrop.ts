'use client';
import { useFrame, useThree } from '@react-three/fiber';
import { useState } from 'react';
import { listen, combine } from '../../runtime/window/listen.js';
import { numberOr, clamp } from '../../model/values.js';
import { useBeforePaint } from '../../components/hooks/react-utilities.js';
import type { Timeline } from '../../model/timeline.js';
import { start as followScroll } from '../../runtime/inner-depth/index.js';
import type { Stage } from '../../runtime/stage/stage.js';
import type { Backdrop } from './backdrop.js';
import { measurePosition, measureColor } from './css.js';
import type { ParallaxSceneProps } from '../props.js';

/** Past this many pixels the taps of the blur begin to show. */
const MAX_BLUR = 100;

/** Joins a stage to fiber's frame loop, which with `frameloop="demand"` runs only when asked. */
export function useBackdrop(
  stage: Stage,
  props: ParallaxSceneProps,
  timeline?: Timeline,
): Backdrop {
  const get = useThree((state) => state.get);
  const [frames] = useState({ isDue: false, isAsked: false });

  const [[backdrop, askIfDue]] = useState((): [Backdrop, () => void] => {
    function ask(): void {
      if (!frames.isDue || !stage.world.visible) return;
      // Only once, as fiber 8 adds requests up.
      if (!get().internal.frames) get().invalidate();
      frames.isDue = false;
      frames.isAsked = true;
    }
    const shared: Backdrop = {
      stage,
      renderer: get().gl,
      camera: () => get().camera,
      focus: (spare) => measurePosition(get().gl.domElement, stage.world.rules.focus, spare),
      atmosphere: { haze: { value: [0, 0, 0, 0] }, lens: { value: [0, 0] } },
      redraw() {
        frames.isDue = true;
        ask();
      },
    };
    return [shared, ask];
  });
  const canvas = backdrop.renderer.domElement;

  useBeforePaint(
    () =>
      combine(
        stage.addPainter({ draw: askIfDue }),
        listen(canvas, 'webglcontextrestored', backdrop.redraw),
      ),
    [stage, canvas, backdrop, askIfDue],
  );

  useBeforePaint(
    () => timeline && followScroll({ scene: stage.scene, timeline }),
    [stage, timeline],
  );

  useFrame(({ invalidate }) => {
    // Fiber's loop would stop now and start again a frame late, which halves the frame rate.
    if (frames.isAsked && stage.isLooping()) invalidate();
    frames.isAsked = false;
  });

  const shape = useThree(({ size, viewport }) => `${size.width} ${size.height} ${viewport.dpr}`);
  useBeforePaint(stage.remeasure, [stage, shape]);

  const { haze, depthOfField } = props;
  const color = haze?.color;
  const amount = haze ? clamp(numberOr(haze.amount, 0.5), 0, 1) : 0;
  useBeforePaint(() => {
    if (amount) backdrop.atmosphere.haze.value = measureColor(canvas, color, '#fff');
    backdrop.atmosphere.haze.value[3] = amount;
    backdrop.redraw();
  }, [canvas, backdrop, color, amount]);

  const sharpDepth = numberOr(depthOfField?.depth, 0);
  const blur = depthOfField ? clamp(numberOr(depthOfField.blur, 8), 0, MAX_BLUR) : 0;
  useBeforePaint(() => {
    backdrop.atmosphere.lens.value = [sharpDepth, blur];
    backdrop.redraw();
  }, [backdrop, sharpDepth, blur]);

  return backdrop;
}
