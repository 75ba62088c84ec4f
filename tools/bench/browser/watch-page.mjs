/** Runs in the page before its own scripts. `shown(selector)` resolves once a match has been painted. */
export function watchPage() {
  globalThis.shown = (selector) =>
    new Promise((resolve) => {
      const check = () =>
        globalThis.document.querySelector(selector)
          ? setTimeout(() => resolve(performance.now()))
          : globalThis.requestAnimationFrame(check);
      globalThis.requestAnimationFrame(check);
    });
  globalThis.countsShown = globalThis.shown('main section[class^=portfolio]');

  globalThis.shifts = [];
  new PerformanceObserver((list) => globalThis.shifts.push(...list.getEntries())).observe({
    type: 'layout-shift',
  });
}
