import { BUDGETS, weighImport } from '../../scripts/size.js';
import { table, verdict } from '../harness/report.js';

export async function size() {
  const rows = [];
  for (const [names, budget] of Object.entries(BUDGETS)) {
    const { gzipped } = await weighImport(names);
    rows.push({
      Import: `\`${names}\``,
      'Minified and gzipped, kB': (gzipped / 1000).toFixed(2),
      Target: `≤ ${budget / 1000}: ${verdict(gzipped <= budget)}`,
    });
  }
  return table(rows);
}
