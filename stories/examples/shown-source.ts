const LOCAL_IMPORT = /^import .* from '\.[^']*\.js';\n/gm;
const REACT_IMPORT = /^import (type )?\{ (.*) \} from 'react';\n/gm;

/** Story parameters that show an example and the local modules it uses as one file, ready to paste. */
export function shownSource(...files: string[]) {
  const joined = files.join('');
  // A name may be imported only once.
  const names = [...joined.matchAll(REACT_IMPORT)].flatMap(([, type = '', list]) =>
    list!.split(', ').map((name) => type + name),
  );
  const react = names.length ? `import { ${[...new Set(names)].join(', ')} } from 'react';\n` : '';
  const code = react + joined.replace(LOCAL_IMPORT, '').replace(REACT_IMPORT, '');
  return { docs: { source: { code, language: 'tsx' } } };
}
