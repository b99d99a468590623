import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { expectWorkingScene, testExample } from './test-example.js';

const REACT_18 = {
  dependencies: { react: '18.2.0', 'react-dom': '18.2.0' },
  devDependencies: { '@types/react': '18.2', '@types/react-dom': '18.2' },
};

const visit = (page) => expectWorkingScene(page, 'Leeward');

describe('Vite, React 19, packed', () => void testExample('vite', visit));

describe('Vite, React 18.2, packed', () => {
  const installed = testExample('vite', visit, REACT_18);

  test('it renders on a server, with no console message', async () => {
    await installed.app.run('npx', 'vite', 'build', '--ssr', 'src/App.tsx', '--outDir', 'server');
    const script = `import { createElement, version } from 'react';
      import { renderToString } from 'react-dom/server';
      import { App } from './server/App.js';
      console.log(version, renderToString(createElement(App)));`;
    const { stdout, stderr } = await installed.app.run('node', '--input-type=module', '-e', script);
    expect(stdout).toMatch(/^18\.2\.0 <main>.*fetchpriority="high".*inert=/s);
    expect(stderr).toBe('');
  });
});

describe('Vite, React 19, from a git URL', () => {
  const commit = String(execFileSync('git', ['rev-parse', 'HEAD'])).trim();
  const dependencies = { 'react-parallax-scene': `git+${pathToFileURL('.')}#${commit}` };
  testExample('vite', visit, { dependencies });
});
