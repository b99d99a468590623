import { stopAll } from '../../browser/listen.js';
import { watchVisibility, watchWithin } from '../../browser/visibility.js';
import type { Driver } from '../stage.js';

const watchNearness = /* @__PURE__ */ watchWithin('100%');

/** Tells the stage whether it is near the view, and runs `inputs` only while it can be seen. */
export function visibilityDriver(inputs: readonly Driver[]): Driver {
  return (stage) => {
    const { world, element } = stage;
    let stopInputs = stopAll();

    function show(visible: boolean): void {
      stopInputs();
      stage.change(() => (world.visible = visible));
      // Whatever happened out of sight, such as an entrance animation, is taken in now.
      if (visible) stage.remeasure();
      stopInputs = stopAll(...inputs.map((driver) => visible && driver(stage)));
    }

    if (world.visible) show(true);
    return stopAll(
      watchNearness(element!, stage.isNear.set),
      watchVisibility(element!, (visible) => visible !== world.visible && show(visible)),
      () => stopInputs(),
    );
  };
}
