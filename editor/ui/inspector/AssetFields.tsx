import { FolderOpen, X } from 'lucide-react';
import { Button } from 'react-aria-components';
import { KINDS } from '../../fields/kinds.js';
import { fromPicker } from '../../import/gather.js';
import { readAssets } from '../../import/import-files.js';
import { MAX_LAYERS, type Asset, type EditorLayer } from '../../model/scene.js';
import type { Editor } from '../../state/useEditor.js';
import { pickFiles } from '../browser-files.js';
import { IconButton } from '../widgets.js';

function AssetRow({
  asset,
  note,
  onRemove,
}: {
  asset: Asset;
  note?: string;
  onRemove?: () => void;
}) {
  return (
    <div className="pg-asset">
      <span>{asset.name}</span>
      <small>{note ?? `${Math.round(asset.width)} × ${Math.round(asset.height)}`}</small>
      {onRemove && <IconButton icon={X} label={`Remove ${asset.name}`} onPress={onRemove} />}
    </div>
  );
}

/** The user's own files in a layer. A new version of one keeps the layer's settings. */
export function AssetFields({ editor, layer }: { editor: Editor; layer: EditorLayer }) {
  const { kind, assets, phoneAsset } = layer;
  const takes = KINDS[kind].assets;
  const { screen, isOnlyHere } = editor.scope;
  // Only an image can have another file, and only on phones.
  if (!takes || (isOnlyHere && (kind !== 'Image' || screen !== 'phone'))) return null;
  const set = (changes: Partial<EditorLayer>) =>
    editor.editLayer(layer, (last) => ({ ...last, ...changes }));

  const picker = (label: string, toChanges: (picked: Asset[]) => Partial<EditorLayer>) => (
    <Button
      className="pg-button"
      onPress={() =>
        pickFiles({ multiple: !!takes.many }, (files) =>
          editor.notices.attempt(async () => {
            const read = await readAssets(fromPicker(files), kind === 'Video');
            editor.notices.warn(...read.notes);
            if (read.assets.length) set(toChanges(read.assets));
          }),
        )
      }
    >
      <FolderOpen /> {label}
    </Button>
  );

  return (
    <fieldset>
      <legend>Files</legend>
      {assets.map((asset, index) => (
        <AssetRow
          key={asset.id}
          asset={asset}
          onRemove={takes.needed ? undefined : () => set({ assets: assets.toSpliced(index, 1) })}
        />
      ))}
      {phoneAsset && (
        <AssetRow
          asset={phoneAsset}
          note="on phones"
          onRemove={() => set({ phoneAsset: undefined })}
        />
      )}
      <div className="pg-buttons">
        {!isOnlyHere &&
          (takes.many
            ? picker('Add images', (picked) => ({
                assets: [...assets, ...picked].slice(0, MAX_LAYERS),
              }))
            : picker(assets.length ? 'Replace' : 'Use your image', (picked) => ({
                assets: picked,
              })))}
        {kind === 'Image' && picker('For phones', ([picked]) => ({ phoneAsset: picked }))}
      </div>
    </fieldset>
  );
}
