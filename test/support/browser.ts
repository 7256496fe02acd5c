// Tests of a page on its own use the same Chromium, with the same flags, as the editor's tests.
export { launchBrowser } from '../../scripts/editor/browser.js';
