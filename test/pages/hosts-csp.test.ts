import { text } from 'node:stream/consumers';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { eventually, expectNear, isMarker, openTab } from '../engines/support/index.js';
import { NONCE, Server } from './hosts/csp-pages.js';

/** The policies in docs/setup.md. */
const CLIENT = `default-src 'none'; script-src 'self'; img-src 'self'; style-src 'nonce-${NONCE}'`;
const SERVER = `${CLIENT}; style-src-attr 'unsafe-inline'`;

const DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle r="8"/></svg>';
const shell = (html) =>
  `<!doctype html><style nonce="${NONCE}">body{margin:0}</style><div id="root">${html}</div><script type="module" src="/client.js"></script>`;
const reports = [];

async function route(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://localhost');
  const send = (type, body) => response.writeHead(200, { 'content-type': type }).end(body);
  const policy = searchParams.get('policy');
  if (policy) response.setHeader('content-security-policy', `${policy}; report-uri /report`);
  if (pathname === '/dot.svg') return send('image/svg+xml', DOT);
  if (pathname === '/Client') return send('text/html', shell(''));
  if (pathname === '/Server')
    return send('text/html', shell(renderToString(createElement(Server))));
  if (pathname !== '/report') return false;
  reports.push(JSON.parse(await text(request))['csp-report']);
  return response.end();
}

const tab = openTab(new URL('hosts/csp-pages.tsx', import.meta.url), { route });

/** The directives that the open page has broken. */
async function broken() {
  const url = await tab.run(() => location.href);
  const own = reports.filter((report) => report['document-uri'] === url);
  return [...new Set(own.map((report) => report['effective-directive']))];
}

test.for([
  ['a client-rendered scene needs only its nonce', 'Client', CLIENT],
  ['a server-rendered scene also needs style attributes', 'Server', SERVER],
  [
    'a generated image also needs data:',
    'Client',
    CLIENT.replace("img-src 'self'", '$& data:'),
    true,
  ],
])('%s', async ([, page, policy, generated]) => {
  await tab.open(page, { generated }, { policy });
  await tab.scrollTo(100);
  await eventually(async () => {
    expectNear(
      (await tab.pixels()).where(isMarker, { x: 100, y: 0, width: 40, height: 200 }).top,
      150,
    );
    expect(await tab.run(() => [...document.images].every((image) => image.naturalWidth))).toBe(
      true,
    );
  });
  await tab.frames(20);
  expect(await broken()).toEqual([]);
});

test.for([
  ['style-src-attr', 'Server', CLIENT],
  ['img-src', 'Client', CLIENT, true],
])('a narrower %s blocks the scene', async ([directive, page, policy, generated]) => {
  await tab.open(page, { generated }, { policy });
  await eventually(async () => expect(await broken()).toContain(directive));
  await tab.open('Client');
});

test('without the right nonce there is one warning, and the page comes to rest', async () => {
  await tab.open('Client', {}, { policy: CLIENT.replace(NONCE, 'b3RoZXI') });
  await tab.frames(10);
  const messages = await tab.run(() => probe.messages.splice(0));
  expect(messages).toEqual([expect.stringContaining('nonce')]);
});
