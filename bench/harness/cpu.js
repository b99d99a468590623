export const FRAME_EVENTS = 'disabled-by-default-devtools.timeline.frame';
export const TASK_EVENTS = 'disabled-by-default-devtools.timeline';

/** The trace events of some categories, from all processes, while `during` runs. */
export async function trace({ devtools }, categories, during) {
  const events = [];
  const collect = ({ value }) => value.forEach((event) => events.push(event));
  devtools.on('Tracing.dataCollected', collect);
  await devtools.send('Tracing.start', {
    traceConfig: {
      includedCategories: categories,
      excludedCategories: ['*'],
      memoryDumpConfig: {},
    },
  });
  await during();
  const complete = new Promise((resolve) => devtools.once('Tracing.tracingComplete', resolve));
  await devtools.send('Tracing.end');
  await complete;
  devtools.off('Tracing.dataCollected', collect);
  return events;
}

async function readMetrics({ devtools }) {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/** The CPU seconds that each of the browser's processes has used, by its id. */
async function readProcesses(session) {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
}

/**
 * CPU milliseconds per second of the page's `main` thread, and of the `whole` browser with all its
 * processes, with the frames that were drawn and the layouts that were run.
 */
export async function measureCpu(tab, during) {
  await tab.devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const session = await tab.browser.newBrowserCDPSession();
  const read = async () => {
    const [metrics, processes] = await Promise.all([readMetrics(tab), readProcesses(session)]);
    return { ...metrics, processes };
  };
  let before;
  let after;
  const events = await trace(tab, [FRAME_EVENTS], async () => {
    before = await read();
    await during();
    after = await read();
  });
  await session.detach();
  const used = [...after.processes].map(([id, time]) => time - (before.processes.get(id) ?? 0));
  const change = (name) => after[name] - before[name];
  const seconds = change('Timestamp');
  const rate = (name) =>
    events.filter(
      (event) =>
        event.name === name &&
        event.ts >= before.Timestamp * 1e6 &&
        event.ts < after.Timestamp * 1e6,
    ).length / seconds;
  return {
    main: (change('ThreadTime') * 1000) / seconds,
    whole: (used.reduce((sum, time) => sum + time) * 1000) / seconds,
    frames: rate('DrawFrame'),
    layouts: change('LayoutCount'),
    seconds,
  };
}

/** Lets the page and its compiler warm up on the same input, then measures. */
export async function sampleCpu(tab, input, seconds, warmUp = seconds / 2) {
  await input(tab, warmUp);
  return measureCpu(tab, () => input(tab, seconds));
}
