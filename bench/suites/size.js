import { weigh, MAIN_IMPORT } from '../../scripts/size.js';
import { table, verdict } from '../harness/report.js';

const TARGET = 9500;

export async function size() {
  const { gzipped } = await weigh(MAIN_IMPORT);
  return table([
    {
      Import: '`ParallaxScene`, `Layer`, `Clouds` and `SceneControls`',
      'Minified and gzipped, kB': (gzipped / 1000).toFixed(2),
      Target: `≤ ${TARGET / 1000}: ${verdict(gzipped <= TARGET)}`,
    },
  ]);
}
