import { weighPages } from '../../scripts/size.js';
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
