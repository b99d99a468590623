import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { bundle } from '../../scripts/bundle.js';
import { ART } from './art.js';

export const pageFile = (path) => fileURLToPath(new URL(`../pages/${path}`, import.meta.url));

async function contenderScript(name) {
  const source = `
    import { mount } from ${JSON.stringify(pageFile('mount.jsx'))};
    import * as components from ${JSON.stringify(pageFile(`contenders/${name}.jsx`))};
    mount(components);`;
  return (await bundle(source))[0].code;
}

export const pageHtml = (script, root = '', head = '') =>
  '<!doctype html><html lang="en"><meta charset="utf-8"><title>Benchmark</title>' +
  `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">${head}` +
  `<body style="margin:0"><div id="root">${root}</div><script type="module" src="${script}"></script>`;

const TYPES = { js: 'text/javascript', css: 'text/css', png: 'image/png', html: 'text/html' };

/** Serves `/NAME.html` for each file in pages/contenders, the art, and whatever is put in `files`. */
export async function startSite() {
  const files = new Map();

  function make(path) {
    const [, folder, name, type] = /^\/(?:(\w+)\/)?([\w-]+)\.(\w+)$/.exec(path) ?? [];
    if (folder) return ART[folder]?.(Number(name));
    if (type === 'html') return pageHtml(`/${name}.js`);
    return type === 'js' ? contenderScript(name) : undefined;
  }

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    if (!files.has(pathname)) files.set(pathname, make(pathname));
    const body = await files.get(pathname);
    if (!body) return response.writeHead(404).end();
    response
      .writeHead(200, {
        'content-type': TYPES[pathname.split('.').pop()] ?? 'application/octet-stream',
      })
      .end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    files,
    url: (contender, show, props = {}) =>
      `${origin}/${contender}.html?${new URLSearchParams({ show, props: JSON.stringify(props) })}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
