import { join } from 'node:path';
import { ROOT } from '../../scripts/aliases.js';
import { weigh, weighPages } from '../../scripts/size.js';
import { table, verdict } from '../harness/report.js';
import { releaseRoot } from '../harness/site.js';

const kilobytes = (bytes) => (bytes / 1000).toFixed(2);

export async function size({ browser }) {
  const released = await weighPages(browser, releaseRoot());
  return table(
    (await weighPages(browser)).map(({ name, budget, upFront, inAll }, index) => ({
      Page: name,
      'Release, kB': kilobytes(released[index].inAll),
      'Up front, kB': kilobytes(upFront),
      Budget: `≤ ${budget.upFront / 1000}: ${verdict(upFront <= budget.upFront)}`,
      'In all, kB': kilobytes(inAll),
      'Its budget': `≤ ${budget.inAll / 1000}: ${verdict(inAll <= budget.inAll)}`,
    })),
  );
}

/** The parts of the source in the order in which they build on each other, with what each exports. */
const PARTS = {
  "Vite's helper for `import()`": {},
  'Keyframes to CSS': {
    'model/element-rules.ts': 'readElementRules',
    'model/effects.ts': 'toEffects',
    'model/timeline.ts': 'readTimeline',
    'render/motion-css.ts': 'withMotion, MOTION_CSS',
  },
  'The still state and the config': {
    'render/still-css.ts': 'STILL_CSS',
    'components/hooks/useSettings.ts': 'useSettings',
  },
  Breakpoints: {
    'render/compile.ts': 'compile',
    'components/hooks/useBreakpoints.ts': 'useBreakpoints',
  },
  'Style sheets, on a server and under a nonce': {
    'components/hooks/useStyleSheets.tsx': 'useStyleSheets',
  },
  'Props, refs and the call to the features': {
    'render/attributes.ts': 'rootAttributes',
    'components/element/useElement.ts': 'useElement',
    'components/hooks/useFeatures.ts': 'useFeatures',
  },
  "A layer's box, depth, pan, zoom and room": {
    'model/layer-rules.ts': 'readLayerRules',
    'render/layer/layer-styles.ts': 'modelLayer, styleLayer, wrappersFor',
  },
  "A scene's style sheet, pinning and fade": {
    'render/scene/stylesheet.ts': 'SCENE_CSS, autoHeightCss',
    'render/scene/scene-style.ts': 'styleScene, PIN_CSS, FADE_CSS',
    'render/scene/still-layout.ts': 'chaptersCss',
  },
  'Images, content and repeating tiles': {
    'model/ring-plan.ts': 'planRing',
    'render/layer/fill-with-anything.ts': 'fillWithAnything',
  },
};

/** Bundles each part together with those before it. */
export async function parts() {
  const pathOf = (file) => JSON.stringify(join(ROOT, 'src', file));
  let source = `export const load = () => import(${pathOf('runtime/window/call-safely.ts')});`;
  let before = 0;
  const rows = [];
  for (const [name, files] of Object.entries(PARTS)) {
    for (const [file, names] of Object.entries(files))
      source += `export { ${names} } from ${pathOf(file)};`;
    const { upFront } = await weigh(source);
    rows.push({
      Part: name,
      'Adds, kB': kilobytes(upFront - before),
      'So far, kB': kilobytes(upFront),
    });
    before = upFront;
  }
  return table(rows);
}
