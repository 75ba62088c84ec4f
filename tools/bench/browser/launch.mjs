import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

export const SLOW_LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 9e6 / 8,
  uploadThroughput: 9e6 / 8,
};

/** The browser in CHROMIUM, or `chromium` on the PATH. */
export const launch = () =>
  chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
  });

/** A browser with an empty cache, whose user signed in on an earlier day. */
export async function signedIn(browser, baseURL, device, account) {
  const context = await browser.newContext({ baseURL, ...device });
  await context.request.post('/api/auth/signin', { data: account });
  await context.addInitScript(() => localStorage.setItem('signedIn', 'yes'));
  return context;
}
