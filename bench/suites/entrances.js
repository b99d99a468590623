import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../scripts/aliases.js';
import { measureCpu } from '../harness/cpu.js';
import { nameOf, OURS, RELEASED, table, verdict } from '../harness/report.js';
import { alternate, median, spread } from '../harness/rounds.js';
import { pageFile, releaseRoot } from '../harness/site.js';

const CHANGES = 6;
/** The most that ten times as many entrances may cost. */
const TARGET = 12;

async function changeBodyClass(times) {
  for (let time = 0; time < times; time++) {
    document.body.classList.toggle('dark');
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  }
}

async function measure(tab) {
  const milliseconds = async (during) => {
    const { main, seconds } = await measureCpu(tab, during);
    return main * seconds;
  };
  const { page } = tab;
  const hydration = await milliseconds(() =>
    page.evaluate(() => window.hydrate(true)).then(() => sleep(500)),
  );
  const changes = await milliseconds(() => page.evaluate(changeBodyClass, CHANGES));
  return { hydration, change: changes / CHANGES };
}

export async function entrances(bench) {
  const cases = [];
  for (const contender of bench.contenders([RELEASED, OURS])) {
    for (const count of [100, 1000]) {
      const root = contender === OURS ? ROOT : releaseRoot();
      const file = pageFile('served/entrances.jsx');
      cases.push({
        contender,
        count,
        url: await bench.site.serverRenderedUrl(file, `Entrances${count}`, root),
      });
    }
  }
  const samples = await alternate(cases, bench.rounds(3), ({ url }) => bench.visit(url, measure));
  return table(
    cases.map((each, index) => {
      const own = samples.get(each);
      function growth(key) {
        if (each.count === 100) return '';
        const times = median(own, key) / median(samples.get(cases[index - 1]), key);
        return `${times.toFixed(1)}×${each.contender === OURS ? `, ≤ ${TARGET}×: ${verdict(times <= TARGET)}` : ''}`;
      }
      return {
        Contender: nameOf(each.contender),
        Entrances: each.count,
        'Hydration, ms': spread(own, 'hydration'),
        'Its growth': growth('hydration'),
        'A class change, ms': spread(own, 'change'),
        Growth: growth('change'),
      };
    }),
  );
}
