import type { CSSProperties } from 'react';
import { ParallaxScene, SceneControls } from 'react-parallax-scene';
import { depthOf } from '../model/defaults.js';
import { nameOf, visibleLayers, type EditorLayer } from '../model/scene.js';
import type { Editor } from '../model/useEditor.js';
import { LayerView } from './LayerView.js';
import styles from './preview-page.css?raw';
import type { View } from './view.js';

/** Where each layer stands in the exploded view, from −0.5 (furthest) to 0.5 (nearest). */
function explodedPlaces(layers: EditorLayer[]): number[] {
  // The step for each layer keeps those of one depth apart.
  const places = layers.map((layer, index) => index * 0.06 - depthOf(layer));
  const [far, near] = [Math.min(...places), Math.max(...places)];
  return places.map((place) => (place - (far + near) / 2) / Math.max(1, near - far));
}

interface PreviewPageProps {
  editor: Editor;
  view: View;
  onPausedChange: (paused: boolean) => void;
}

/** The scene, in a stand-in for the rest of a site so that there is something to scroll. */
export function PreviewPage({
  editor: { scene, selected },
  view,
  onPausedChange,
}: PreviewPageProps) {
  const layers = visibleLayers(scene);
  const places = explodedPlaces(layers);
  return (
    <div
      data-exploded={view.exploded || undefined}
      style={{ '--height': scene.props.height ?? '56.25vw' } as CSSProperties}
    >
      <style>{styles}</style>
      {scene.props.scroll === 'cover' && <div className="rest-of-page" />}
      <ParallaxScene
        key={scene.id}
        {...scene.props}
        reducedMotion={view.reducedMotion ? 'always' : 'user'}
        paused={!!view.paused}
        onPausedChange={onPausedChange}
      >
        {layers.map((layer, index) => (
          <div
            key={layer.id}
            className="pane"
            data-selected={layer === selected || undefined}
            style={{ '--place': places[index] } as CSSProperties}
          >
            <LayerView layer={layer} />
            <span className="pane-label">
              <b>{depthOf(layer).toFixed(2)}</b> {nameOf(layer)}
            </span>
          </div>
        ))}
        {!view.exploded && <SceneControls />}
      </ParallaxScene>
      <div className="rest-of-page" />
    </div>
  );
}
