import { resolve } from 'node:path';
import ts from 'typescript';

/** Compiles some files as an app would. `texts` has, by path, the files that are not on disk. */
export function createProgram(paths, texts = new Map()) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve('.'));
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => texts.get(path) ?? ts.sys.readFile(path);
  const asInAnApp = { ...options, module: ts.ModuleKind.Preserve, noUnusedLocals: false };
  return ts.createProgram([...texts.keys(), ...paths], asInAnApp, host);
}

export const typeErrors = (program, paths) =>
  paths.flatMap((path) => {
    const file = program.getSourceFile(path);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ start, messageText }) =>
        `${path}:${file.getLineAndCharacterOfPosition(start).line + 1}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`,
    );
  });
