const LOCAL_MODULE = /^import .* from '\.[^']*\.js';\n/gm;

/** Story parameters that show an example and the local modules it uses as one file, ready to paste. */
export function shownSource(...files: string[]) {
  const code = files.map((file) => file.replace(LOCAL_MODULE, '')).join('\n');
  return { docs: { codePanel: true, source: { code, language: 'tsx' } } };
}
