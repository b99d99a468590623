import { ImagePlus, Trash2, X } from 'lucide-react';
import { memo, useDeferredValue, useEffect, useEffectEvent, useState } from 'react';
import { Button, Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { isComplete } from '../../fields/scene-fields.js';
import { PRESETS, startFrom, type Preset } from '../../model/presets.js';
import { quoted } from '../../model/problem.js';
import type { Workspace } from '../../state/useWorkspace.js';
import type { SavedScene } from '../../storage/database.js';
import { rootOf } from '../stage/PreviewPage.js';
import { renderTag } from '../stage/render-tag.js';
import { IconButton } from '../widgets.js';

const STILL = {
  scroll: false,
  height: '100%',
  pointer: false,
  tilt: false,
  paused: true,
  reducedMotion: 'always',
};

/** The preset itself, standing still, with no headline: that is sized by the window. */
const Thumbnail = memo(({ preset }: { preset: Preset }) => {
  // The dialog opens first, and its pictures follow.
  const isReady = useDeferredValue(true, false);
  const scene = startFrom(preset);
  const layers = scene.layers.filter(({ kind }) => kind !== 'Headline');
  const hasArt = layers.length > 0 || isComplete(scene.props);
  const props = { ...scene.props, controls: false, drag: false };
  return (
    <span className="pg-still" inert>
      {!hasArt && <ImagePlus />}
      {isReady && hasArt && <span>{renderTag(rootOf({ ...scene, props, layers }), STILL)}</span>}
    </span>
  );
});

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function SavedScenes({ workspace, onClose }: { workspace: Workspace; onClose: () => void }) {
  const [scenes, setScenes] = useState<SavedScene[]>([]);
  // Blocked storage has been reported already.
  const refresh = () => workspace.list().then(setScenes, () => {});
  const onMount = useEffectEvent(refresh);
  useEffect(() => void onMount(), []);

  async function remove({ key, document }: SavedScene) {
    if (!confirm(`Delete ${quoted(document.name)} and its images? This cannot be undone.`)) return;
    await workspace.remove(key);
    await refresh();
  }

  if (!scenes.length) return null;
  return (
    <>
      <h3>Your scenes</h3>
      <ul className="pg-saved" aria-label="Your scenes">
        {scenes.map((saved) => {
          const isOpen = saved.key === workspace.open!.slot.key;
          return (
            <li key={saved.key} data-open={isOpen || undefined}>
              <Button
                onPress={() => (isOpen ? onClose() : workspace.load(saved.key).then(onClose))}
              >
                <b>{saved.document.name}</b>{' '}
                <small>{isOpen ? 'Open now' : TIME.format(saved.savedAt)}</small>
              </Button>
              <IconButton
                icon={Trash2}
                label={`Delete ${saved.document.name}`}
                onPress={() => remove(saved)}
              />
            </li>
          );
        })}
      </ul>
    </>
  );
}

/** The user's stored scenes, and the presets to start a new one from. */
export function Gallery({ workspace }: { workspace: Workspace }) {
  return (
    <ModalOverlay className="pg-overlay" isDismissable>
      <Modal className="pg-popover pg-gallery">
        <Dialog>
          {({ close }) => (
            <>
              <header>
                <Heading slot="title">Scenes</Heading>
                <IconButton icon={X} label="Close" onPress={close} />
              </header>
              <SavedScenes workspace={workspace} onClose={close} />
              <h3>Start a new one</h3>
              <ul className="pg-presets" aria-label="Presets">
                {PRESETS.map((preset) => (
                  <li key={preset}>
                    <Thumbnail preset={preset} />
                    <Button
                      onPress={() => {
                        workspace.start(preset);
                        close();
                      }}
                    >
                      {preset}
                    </Button>
                  </li>
                ))}
              </ul>
            </>
          )}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
