export type Props = Record<string, unknown>;

export type Kind =
  | 'Image'
  | 'Headline'
  | 'Clouds'
  | 'Sky'
  | 'Stars'
  | 'Mountains'
  | 'Hills'
  | 'Forest'
  | 'Waves'
  | 'Skyline';

export interface LocalImage {
  name: string;
  /** An object URL: the file never leaves the browser. */
  url: string;
}

export interface EditorLayer {
  id: number;
  kind: Kind;
  props: Props;
  image?: LocalImage;
  hidden?: boolean;
}

/** What the editor edits. Its layers are in paint order, the furthest first. */
export interface EditorScene {
  /** New for each fresh start, so that the preview's camera and clock start afresh too. */
  id: number;
  props: Props;
  layers: EditorLayer[];
}

let lastId = 0;
export const newId = () => ++lastId;

export function createLayer(kind: Kind, props: Props = {}, image?: LocalImage): EditorLayer {
  return { id: newId(), kind, props, image };
}

export function nameOf({ kind, props, image }: EditorLayer): string {
  return image?.name ?? (kind === 'Headline' && props.text ? `“${props.text}”` : kind);
}

export const visibleLayers = (scene: EditorScene) => scene.layers.filter(({ hidden }) => !hidden);
