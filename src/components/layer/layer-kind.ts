import type { Filling } from '../../render/layer/filling.js';
import type { LayerSubject, SceneSubject } from '../../runtime/subject.js';
import type { FeatureRows } from '../hooks/useFeatures.js';

/**
 * What a layer in the DOM can show, and the features of such layers and their scene. A complete scene's own layers are all drawings, so a page that has
 * no other layer downloads neither the markup nor the features of images and content.
 */
export interface LayerKind extends FeatureRows<SceneSubject | LayerSubject> {
  fill: Filling;
}
