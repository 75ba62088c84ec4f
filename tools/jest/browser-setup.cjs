/* global window, afterEach, beforeEach, expect, jest */
require('@testing-library/jest-dom');
require('@testing-library/dom').configure({ asyncUtilTimeout: 15_000 });

const ignore = () => undefined;

window.matchMedia = (media) => ({
  media,
  matches: media.includes('min-width'),
  addEventListener: ignore,
  removeEventListener: ignore,
});

window.scrollTo = ignore;
window.Element.prototype.scrollIntoView = ignore;

let objectUrls = 0;
window.URL.createObjectURL = () => `blob:test/${++objectUrls}`;
window.URL.revokeObjectURL = ignore;

window.ResizeObserver = class {
  observe = ignore;
  unobserve = ignore;
  disconnect = ignore;
};

// Node's own MessageChannel would keep the test process alive.
window.MessageChannel = class {
  port1 = { onmessage: ignore };
  port2 = { postMessage: (data) => setTimeout(() => this.port1.onmessage({ data })) };
};

// jsdom refuses the pseudo-element argument, which antd passes to measure scroll bars.
const { getComputedStyle } = window;
window.getComputedStyle = (element) => getComputedStyle(element);

// Console noise fails a test. One that expects some calls `console.error.mockClear()` at its end.
beforeEach(() => {
  jest.spyOn(console, 'error').mockImplementation(ignore);
});

afterEach(() => {
  window.document.getElementById('toasts')?.remove();
  // antd's own timers (tabs, motion, form errors) update state outside act().
  const noise = console.error.mock.calls.filter(([text]) => !String(text).includes('act('));
  console.error.mockRestore();
  expect(noise).toEqual([]);
});
