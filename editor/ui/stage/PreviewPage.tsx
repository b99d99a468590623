import { memo, type CSSProperties } from 'react';
import { describeScene } from '../../code/describe-scene.js';
import { Tag } from '../../code/tree.js';
import { isSection } from '../../fields/scene-fields.js';
import type { EditorScene, Props } from '../../model/scene.js';
import type { Editor } from '../../state/useEditor.js';
import { urlOf } from '../asset-url.js';
import type { Viewing } from '../view.js';
import { ExplodedScene } from './ExplodedScene.js';
import styles from './preview-page.css?raw';
import { renderTag, SCENE_MARK, withArtboardProbe } from './render-tag.js';

/** It is meant for further down a page, so the stand-in has a screen before it too. */
export const isMidPage = (scene: Props) =>
  isSection(scene) || scene.scroll === 'cover' || scene.scroll === 'enter';
export const isSideways = (scene: Props) => scene.axis === 'x';
/** A complete scene has layers of its own, which the editor cannot take apart. */
export const canExplode = ({ base = 'ParallaxScene' }: Props) => base === 'ParallaxScene';

/** The scene's own tag. The editor holds the pause, so the page's own switch is left out. */
export function rootOf(scene: EditorScene): Tag {
  const tag = describeScene(scene, urlOf);
  return tag.name === 'ParallaxConfig' ? (tag.children[0] as Tag) : tag;
}

interface SceneViewProps {
  scene: EditorScene;
  paused: boolean;
  reducedMotion: string;
  onPausedChange: (paused: boolean) => void;
}

const SceneView = memo(({ scene, ...playing }: SceneViewProps) => {
  const root = rootOf(scene);
  return isSection(scene.props)
    ? renderTag(new Tag('ParallaxConfig', playing, [root]))
    : renderTag(withArtboardProbe(root, scene), { ...playing, ...SCENE_MARK });
});

interface PreviewPageProps extends Pick<Viewing, 'view'>, Pick<SceneViewProps, 'onPausedChange'> {
  editor: Editor;
}

/** The scene, in a stand-in for the rest of a site so that there is something to scroll. */
export function PreviewPage({ editor, view, onPausedChange }: PreviewPageProps) {
  const { scene, workspace } = editor;
  const isExploded = view.exploded && canExplode(scene.props);
  const playing = {
    paused: !!view.paused,
    reducedMotion: view.reducedMotion ? 'always' : 'user',
    onPausedChange,
  };
  return (
    <div
      key={workspace.open!.id}
      data-exploded={isExploded || undefined}
      data-sideways={isSideways(scene.props) || undefined}
      data-backdrop={(!isSection(scene.props) && scene.props.scroll === 'page') || undefined}
      style={{ '--height': scene.props.height ?? '56.25vw' } as CSSProperties}
    >
      <style>{styles}</style>
      {isMidPage(scene.props) && <div className="rest-of-page" />}
      {isExploded ? (
        <ExplodedScene editor={editor} root={rootOf(scene)} playing={playing} />
      ) : (
        <SceneView key={view.replays} scene={scene} {...playing} />
      )}
      <div className="rest-of-page" />
    </div>
  );
}
