import { execFile, spawn } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { freePort, untilListening } from '../../scripts/ports.js';

/** A user's shell: nothing of Vitest's, of the running npm script's or of the checkout's tools. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(NODE_ENV|NODE_PATH|VITEST|TEST$|npm_(package|lifecycle|config_local))/.test(name),
    ),
  ),
  PATH: process.env.PATH.replace(/[^:]*node_modules\/\.bin:/g, ''),
  NEXT_TELEMETRY_DISABLED: '1',
  ASTRO_TELEMETRY_DISABLED: '1',
  ASTRO_DISABLE_UPDATE_CHECK: 'true',
};
const toolEnv = { ...env, NODE_OPTIONS: `--import=${new URL('stay-local.js', import.meta.url)}` };

async function run(command, args, options) {
  try {
    return await promisify(execFile)(command, args, { env, ...options });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Copies an example into a folder outside the checkout, and installs it with these packages. */
export async function installExample(name, parent, packages) {
  const cwd = mkdtempSync(join(parent, `${name}-`));
  const filter = (path) =>
    !/^(node_modules|dist|build|\.next|\.astro|\.react-router)$/.test(basename(path));
  cpSync(`examples/${name}`, cwd, { recursive: true, filter });
  const manifest = JSON.parse(readFileSync(join(cwd, 'package.json')));
  Object.assign(manifest.dependencies, packages.dependencies);
  Object.assign(manifest.devDependencies, packages.devDependencies);
  writeFileSync(join(cwd, 'package.json'), JSON.stringify(manifest));
  await run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline'], { cwd });

  return {
    run: (command, ...args) => run(command, args, { cwd, env: toolEnv }),
    /** Runs one of the app's servers until the test ends. `log` gets what it writes as errors. */
    async serve(script, log) {
      const port = await freePort();
      const host = name === 'next' ? '--hostname' : '--host';
      const isOwnServer = name === 'react-router' && script === 'start';
      const address = isOwnServer ? [] : ['--port', port, host, '127.0.0.1'];
      const server = spawn('npm', ['run', script, '--', ...address], {
        cwd,
        // React Router's own server takes its address from these, and not from options.
        env: { ...toolEnv, PORT: port, HOST: '127.0.0.1' },
        // A process group of its own, so that the tool's workers end with it.
        detached: true,
        stdio: ['ignore', 'ignore', 'pipe'],
      });
      server.stderr.on('data', (text) => log(`server: ${text}`));
      onTestFinished(() => void process.kill(-server.pid, 'SIGKILL'));
      await untilListening(port, server);
      return `http://127.0.0.1:${port}`;
    },
  };
}
