import { SLOW_LINK } from './launch.mjs';

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

const CPU_SLOWDOWN = 4;
const QUIET_MS = 700;
const LOOK_MS = 50;

/** How many of the requests had to wait for one another. */
function roundTrips(requests) {
  for (const request of requests) {
    const before = requests.filter(({ end }) => end <= request.start);
    request.depth = 1 + Math.max(0, ...before.map(({ depth }) => depth));
  }
  return Math.max(0, ...requests.map(({ depth }) => depth));
}

/** A page with a slow processor and link. `cost(action)` is what an action takes until the page is at rest. */
export async function slowPhone(context) {
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_LINK);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });

  const requests = new Map();
  let lastActive = 0;
  devTools.on('Network.requestWillBeSent', ({ requestId, timestamp, type }) => {
    // Pictures, and the tab's icon, keep nobody waiting.
    if (type !== 'Image' && type !== 'Other')
      requests.set(requestId, { start: timestamp, bytes: 0 });
  });
  for (const event of ['Network.loadingFinished', 'Network.loadingFailed'])
    devTools.on(event, ({ requestId, timestamp, encodedDataLength = 0 }) => {
      Object.assign(requests.get(requestId) ?? {}, { end: timestamp, bytes: encodedDataLength });
      lastActive = Date.now();
    });

  async function cpuMs() {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  }

  async function rest() {
    lastActive = Date.now();
    for (let busy = await cpuMs(); Date.now() - lastActive < QUIET_MS;) {
      await page.waitForTimeout(LOOK_MS);
      const now = await cpuMs();
      if (now - busy > 3 || [...requests.values()].some(({ end }) => !end)) lastActive = Date.now();
      busy = now;
    }
  }

  async function cost(action) {
    requests.clear();
    const before = await cpuMs();
    await action();
    await rest();
    const made = [...requests.values()];
    return {
      cpu: (await cpuMs()) - before,
      trips: roundTrips(made),
      kilobytes: made.reduce((sum, { bytes }) => sum + bytes, 0) / 1000,
    };
  }

  return { page, cost };
}
