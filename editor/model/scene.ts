import type { Kind } from '../fields/kinds.js';
import type { Props } from './props.js';

export type { Props };

export interface Size {
  width: number;
  height: number;
}

/** An image or a video of the user's. It never leaves the browser. */
export interface Asset extends Size {
  id: string;
  name: string;
  blob: Blob;
}

/** The screens that can have props of their own, each with its media query. The narrowest wins. */
export const SCREENS = { tablet: '(max-width: 1024px)', phone: '(max-width: 640px)' };
export type Screen = keyof typeof SCREENS;

export interface Editable extends Partial<Record<Screen, Props>> {
  props: Props;
  /** The props that it came with, from a preset, an import or the Add menu. Reset goes to these. */
  start: Props;
}

export interface EditorLayer extends Editable {
  id: number;
  kind: Kind;
  name?: string;
  assets: Asset[];
  /** Shown on phones in place of the first asset. */
  phoneAsset?: Asset;
  hidden?: boolean;
}

/** What the editor edits. Its layers are in paint order, the furthest first. */
export interface EditorScene extends Editable {
  name: string;
  layers: EditorLayer[];
}

export const MAX_LAYERS = 200;
export const MAX_NAME_LENGTH = 255;

let lastId = 0;
export const newLayerId = () => ++lastId;

/** Unique across tabs. `randomUUID` would need a secure page, which a Storybook on a LAN is not. */
export const newKey = () => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);

export function createLayer(kind: Kind, props: Props = {}, assets: Asset[] = []): EditorLayer {
  return { id: newLayerId(), kind, props, start: props, assets };
}

export function createScene(name: string, props: Props, layers: EditorLayer[]): EditorScene {
  return { name, props, start: props, layers };
}

export function nameOf({ kind, name, props, assets }: EditorLayer): string {
  if (name) return name;
  if (kind === 'Headline' && props.text) return `“${props.text}”`;
  return ((kind === 'Image' || kind === 'Video') && assets[0]?.name) || kind;
}

export const visibleLayers = (scene: EditorScene) => scene.layers.filter(({ hidden }) => !hidden);

/** Each once, in paint order. */
export function assetsOf(layers: EditorLayer[]): Asset[] {
  const all = layers.flatMap(({ assets, phoneAsset }) => [...assets, phoneAsset ?? []].flat());
  return [...new Map(all.map((asset) => [asset.id, asset])).values()];
}

export function withoutUnset(props: Props = {}): Props {
  return Object.fromEntries(Object.entries(props).filter(([, value]) => value !== undefined));
}

/** The screens whose own props apply on one, the narrowest last. */
export function screensOver(screen?: Screen): Screen[] {
  const all = Object.keys(SCREENS) as Screen[];
  return all.slice(0, all.indexOf(screen!) + 1);
}

/** The props that apply on a screen, or on the widest if none is named. */
export function propsOn(owner: Editable, screen?: Screen): Props {
  return Object.assign({}, owner.props, ...screensOver(screen).map((each) => owner[each]));
}

export const isHiddenOn = (layer: EditorLayer, screen?: Screen) =>
  !!(layer.hidden || propsOn(layer, screen).hidden);

export const isSameValue = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
