import { createServer } from 'node:http';

const TYPES = {
  css: 'text/css',
  html: 'text/html',
  jpg: 'image/jpeg',
  js: 'text/javascript',
  png: 'image/png',
  svg: 'image/svg+xml',
};

/** A page with a script, style sheets and, as `root`, what a server rendered. */
export const pageHtml = ({ script, styles = [], root = '' }) =>
  '<!doctype html><html lang="en"><meta charset="utf-8"><title>Page</title>' +
  '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">' +
  styles.map((href) => `<link rel="stylesheet" href="${href}">`).join('') +
  `<body style="margin:0"><div id="root">${root}</div><script type="module" src="${script}"></script>`;

/** Serves what is put in `files`, by path. `make(path)` gives any other file, once. */
export async function serveFiles(make = (_path) => undefined) {
  const files = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    if (!files.has(pathname)) files.set(pathname, make(pathname));
    const body = await files.get(pathname);
    if (!body) return response.writeHead(404).end();
    const type = TYPES[pathname.split('.').pop()] ?? 'application/octet-stream';
    // Without its length, a slow image can be taken for too plain to be the largest paint.
    response
      .writeHead(200, { 'content-type': type, 'content-length': Buffer.byteLength(body) })
      .end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));

  return {
    files,
    origin: `http://127.0.0.1:${server.address().port}`,
    /** Serves the output of `bundle`, and gives the addresses that `pageHtml` needs. */
    addBundle(output) {
      for (const { fileName, code, source } of output) files.set(`/${fileName}`, code ?? source);
      const paths = output.map(({ fileName }) => `/${fileName}`);
      return { script: paths[0], styles: paths.filter((path) => path.endsWith('.css')) };
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
