import type { ArgTypesEnhancer } from 'storybook/internal/csf';

/** The props that all layers share, which come after a component's own. */
const GROUPS = {
  Motion: /^(depth|rate|drift|repeat|overscan|opacity|scale|pauseOnHover|onTileChange)$/,
  Box: /^(top|bottom|left|right|width|height|align|gap|fit|tileSize)$/,
  Image: /^(alt|priority|srcSet|sizes|crossOrigin|onLoad|onError|mirror|pixelated)$/,
};

const IN_WORDS = /^(.*) Default:? (.{1,24})\.$/s;

/** Groups a layer's many props, and puts each short default in its column. */
export const tidyPropTable: ArgTypesEnhancer = ({ argTypes }) => {
  const rows = Object.entries(argTypes).map(([name, row]) => {
    const [, description = row.description, inWords] = IN_WORDS.exec(row.description ?? '') ?? [];
    // Strings come with a second pair of quotes.
    const tagged = row.table?.defaultValue?.summary?.replace(/^"\\(".*)\\""$/, '$1"');
    const summary = tagged ?? inWords?.replaceAll('`', '');
    const group = Object.entries(GROUPS).find(([, names]) => names.test(name));
    const table = {
      ...row.table,
      ...(summary && { defaultValue: { summary } }),
      ...('overscan' in argTypes && group && { category: group[0] }),
    };
    return [name, { ...row, description, table }];
  });
  return Object.fromEntries(rows);
};
// After the pass that reads the props from the types.
tidyPropTable.secondPass = true;
