import { fileURLToPath } from 'node:url';
import { bundle } from '../../scripts/bundle.js';
import { checkOut, RELEASE } from '../../scripts/check-out.js';
import { pageHtml, serveFiles } from '../../scripts/serve-files.js';
import { ART } from './art.js';
import { OURS, RELEASED } from './report.js';

export const pageFile = (path) => fileURLToPath(new URL(`../pages/${path}`, import.meta.url));

let release;
/** A folder with the source of the release. */
export const releaseRoot = () => (release ??= checkOut(RELEASE));

/** The release runs this library's page, with its own source. */
async function contenderBundle(folder, contender) {
  const [name, root] = contender === RELEASED ? [OURS, releaseRoot()] : [contender];
  const source = `
    import { mount } from ${JSON.stringify(pageFile('mount.jsx'))};
    import * as components from ${JSON.stringify(pageFile(`${folder}/${name}.jsx`))};
    mount(components);`;
  return bundle(source, { root });
}

/** Both sides are production builds, so that they agree on the addresses of the page's files. */
async function renderOnServer(importPage, root) {
  const [{ code }] = await bundle(
    `${importPage}
    import { createElement } from 'react';
    import { renderToString } from 'react-dom/server.edge';
    export const html = renderToString(createElement(Page));`,
    { root, preserveEntrySignatures: 'strict', output: { codeSplitting: false } },
  );
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).html;
}

/** Serves the art, and the pages that are asked for. */
export async function startSite() {
  const site = await serveFiles((path) => {
    const [, folder, index] = /^\/(\w+)\/(\d+)\.png$/.exec(path) ?? [];
    return ART[folder]?.(Number(index));
  });

  return {
    ...site,
    /** The address of a `page` such as "layers/gsap", a file in pages/, which shows one of its exports. */
    async url(page, show, props = {}) {
      if (!site.files.has(`/${page}.html`)) {
        const assets = site.addBundle(await contenderBundle(...page.split('/')));
        site.files.set(`/${page}.html`, pageHtml(assets));
      }
      const query = new URLSearchParams({ show, props: JSON.stringify(props) });
      return `${site.origin}/${page}.html?${query}`;
    },
    /** The address of a file's export, rendered on a server. `root` has the package's source. */
    async serverRenderedUrl(file, name, root) {
      const importPage = `import { ${name} as Page } from ${JSON.stringify(file)};`;
      const client = `${importPage}
        import { prepare } from ${JSON.stringify(pageFile('hydrate.jsx'))};
        prepare(Page);`;
      const assets = site.addBundle(await bundle(client, { root }));
      const path = `/served-${site.files.size}.html`;
      site.files.set(path, pageHtml({ ...assets, root: await renderOnServer(importPage, root) }));
      return site.origin + path;
    },
  };
}
