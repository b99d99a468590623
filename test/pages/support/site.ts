import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { bundle } from '../../../scripts/bundle.js';

const clientEntry = (fixture) => `
  import { createElement } from 'react';
  import { hydrateRoot } from 'react-dom/client';
  import * as pages from ${JSON.stringify(fixture)};
  const query = new URLSearchParams(location.search);
  window.hydrate = () => {
    const page = createElement(pages[location.pathname.slice(1)], JSON.parse(query.get('props')));
    window.root = hydrateRoot(document.getElementById('root'), page);
  };
  if (!query.has('wait')) window.hydrate();
`;

/**
 * Serves each component that a fixture file exports as a server-rendered page, which then hydrates.
 * `route(request, response)` may answer a request first, by returning true.
 */
export async function serve(fixtureUrl, { mode = 'development', route } = {}) {
  const fixture = fileURLToPath(fixtureUrl);
  const [pages, output] = await Promise.all([
    import(fixture),
    bundle(clientEntry(fixture), { mode, minify: false, output: { entryFileNames: 'client.js' } }),
  ]);

  const styles = output.find(({ fileName }) => fileName.endsWith('.css'))?.source;

  // A page's props travel in its URL.
  const server = createServer({ maxHeaderSize: 1e6 }, async (request, response) => {
    if (await route?.(request, response)) return;
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    const page = pages[pathname.slice(1)];
    const script = output.find(({ fileName }) => pathname === `/${fileName}`)?.code;
    if (script) {
      return response.writeHead(200, { 'content-type': 'text/javascript' }).end(script);
    }
    if (pathname === '/style.css')
      return response.writeHead(200, { 'content-type': 'text/css' }).end(styles);
    if (!page) return response.writeHead(404).end();
    const html = renderToString(createElement(page, JSON.parse(searchParams.get('props'))));
    response
      .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
      .end(
        `<!doctype html><html lang="en" dir="${searchParams.get('dir') ?? 'ltr'}"><title>Test</title>` +
          '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">' +
          (styles ? '<link rel="stylesheet" href="/style.css">' : '') +
          `<body style="margin:0"><div id="root">${html}</div><script type="module" src="/client.js"></script>`,
      );
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    origin,
    /** With `{wait: true}` the page hydrates only when the test calls `window.hydrate()`. */
    url: (name, props = {}, query = {}) =>
      `${origin}/${name}?${new URLSearchParams({ props: JSON.stringify(props), ...query })}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
