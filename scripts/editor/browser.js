import { chromium } from 'playwright-core';
import { provideChromium } from '../setup/chromium.js';
import { withDeadline } from '../system/waiting.js';

/** @import { Browser, BrowserContext } from 'playwright-core' */
/** @import { CodeServer } from './CodeServer.js' */

const OFFLINE_FLAGS = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** Starts a headless Chromium that can look up no host but 127.0.0.1. */
export async function launchBrowser() {
  return chromium.launch({
    executablePath: await provideChromium(),
    args: ['--disable-gpu', ...OFFLINE_FLAGS],
  });
}

/**
 * Closes a browser, a wait to which Playwright itself sets no limit.
 * @param {Browser} browser
 */
export function closeBrowser(browser) {
  return withDeadline('the browser to close', browser.close());
}

/**
 * Gives a browser context the cookie that opens the server's workbench.
 * @param {BrowserContext} context
 * @param {CodeServer} server
 */
export async function logIn(context, { origin, password }) {
  const login = new URL('login', origin).href;
  const response = await context.request.post(login, { form: { password }, maxRedirects: 0 });
  if (response.status() !== 302) throw new Error('code-server did not accept its own password.');
}
