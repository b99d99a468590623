import type { ComponentType } from 'react';
import type { ArgTypesEnhancer, StrictInputType } from 'storybook/internal/csf';
import { layerDefaultsOf } from './layer-defaults.js';

/** The props that several components share, which come after a component's own, in this order. */
const GROUPS = {
  Motion: /^(depth|rate|drift|repeat|overscan|pauseOnHover|onTileChange|velocity|boost)$/,
  Scroll: /^(scroll|axis|distance|pan|zoom|onProgress|timeline|follow|smooth|scrub|frames)$/,
  Keyframes:
    /^([xy]|rotate[XY]?|scale|opacity|blur|keyframes|range|easing|loop|once|duration|delay|stagger)$/,
  'Pointer and tilt': /^(pointer|tilt|sway|steer|lean|glare|z)$/,
  Box: /^(top|bottom|left|right|width|height|align|gap|fit|tileSize|origin|cover|focus|fade)$/,
  Image: /^(alt|priority|srcSet|sizes|sources|crossOrigin|onLoad|onError|mirror|pixelated)$/,
  Pause: /^(paused|defaultPaused|onPausedChange|reducedMotion)$/,
  Page: /^(as|breakpoints|nonce)$/,
};
/** A shorter table reads better whole. */
const FEWEST_TO_GROUP = 12;

const IN_WORDS = /^(.*) Default:? (.{1,36})\.$/s;

const written = (value: unknown) =>
  JSON.stringify(value, (_, part) => (typeof part === 'number' ? +part.toFixed(2) : part))
    ?.replace(/"(\w+)":/g, '$1: ')
    .replaceAll(',', ', ');

/** A row with its default in the Default column, from the first source that has one. */
function withDefault(row: StrictInputType, own: unknown): StrictInputType {
  const [, description = row.description, inWords] = IN_WORDS.exec(row.description ?? '') ?? [];
  // Strings come with a second pair of quotes.
  const tagged = row.table?.defaultValue?.summary?.replace(/^"\\(".*)\\""$/, '$1"');
  const summary = written(own) ?? tagged ?? inWords?.replaceAll('`', '');
  return {
    ...row,
    // What a layer does by default, in words, is not what this component does.
    description:
      own === undefined ? description : description?.replace(/ By default [^]*?\.(?=\s|$)/, ''),
    table: { ...row.table, ...(summary && { defaultValue: { summary } }) },
  };
}

/** Groups a component's many props, and puts each short default in its column. */
export const tidyPropTable: ArgTypesEnhancer = ({ argTypes, component }) => {
  const isPiece = component && argTypes.overscan?.description && !('tiles' in argTypes);
  const own = isPiece ? layerDefaultsOf(component as ComponentType) : {};
  const isLong = !!component && Object.keys(argTypes).length >= FEWEST_TO_GROUP;
  const groups = Object.entries(GROUPS);
  const rankOf = (name: string) => groups.findIndex(([, names]) => names.test(name));
  const rows = Object.entries(argTypes)
    .sort(([a], [b]) => (isLong ? rankOf(a) - rankOf(b) : 0))
    .map(([name, given]) => {
      const group = groups[rankOf(name)]?.[0];
      const row = withDefault(given, group && own[name]);
      return [name, isLong && group ? { ...row, table: { ...row.table, category: group } } : row];
    });
  return Object.fromEntries(rows);
};
// After the pass that reads the props from the types.
tidyPropTable.secondPass = true;
