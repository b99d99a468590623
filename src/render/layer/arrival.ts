import { isPlane, isWhole } from '../../model/layer-rules.js';
import { shifts } from '../../model/properties.js';
import { followsScroll } from '../../model/track.js';
import { isZero } from '../../model/vector.js';
import type { Arrival } from '../../model/still.js';
import type { LayerModel } from './layer-styles.js';

/** The motion that brings a layer's content into view, if some of it may start out of view. */
export function arrivalOf({ rules, tracks, scene }: LayerModel): Arrival | undefined {
  const { x, y, isSingle, keyframes } = rules;
  if (isPlane(rules)) return undefined;
  if (!isSingle && (x.drift || y.drift || !isZero(scene.velocity))) return 'time';
  if (scene.contentAxis) return 'gallery';
  const slides = [...tracks.camera, ...keyframes.filter(followsScroll)].some(shifts);
  return (isSingle ? slides && isWhole(x) && isWhole(y) : tracks.art[0]) ? 'scroll' : undefined;
}
