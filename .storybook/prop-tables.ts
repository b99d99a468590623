import type { ArgTypesEnhancer } from 'storybook/internal/csf';

/** The props that all layers share, which come after a component's own. */
const GROUPS = {
  Motion: /^(depth|rate|drift|repeat|overscan|opacity|scale|pauseOnHover|onTileChange)$/,
  Box: /^(top|bottom|left|right|width|height|align|gap|fit|tileSize)$/,
  Image: /^(alt|priority|srcSet|sizes|crossOrigin|onLoad|onError|mirror|pixelated)$/,
};

/** Groups a layer's many props, and undoes the second pair of quotes that string defaults get. */
export const tidyPropTable: ArgTypesEnhancer = ({ argTypes }) => {
  const rows = Object.entries(argTypes).map(([name, row]) => {
    const summary = row.table?.defaultValue?.summary?.replace(/^"\\(".*)\\""$/, '$1"');
    const group = Object.entries(GROUPS).find(([, names]) => names.test(name));
    const table = {
      ...row.table,
      ...(summary && { defaultValue: { summary } }),
      ...('overscan' in argTypes && group && { category: group[0] }),
    };
    return [name, { ...row, table }];
  });
  return Object.fromEntries(rows);
};
// After the pass that reads the props from the types.
tidyPropTable.secondPass = true;
