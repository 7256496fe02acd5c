import { type FrameLocator, type Page, selectors } from 'playwright-core';

/** Webviews' own files, and the frames that hold them, are served from addresses like these. */
const WEBVIEW_ADDRESS = /\.vscode-resource\.|\/webview\/browser\/pre\/(index|fake)/;

// Webviews lie in the document in the order of their creation, whatever their place on screen.
// As a selector, the ordering is redone at each use, so a locator survives tabs being moved.
const leftToRight = `{
  queryAll: (root, selector) =>
    [...root.querySelectorAll(selector)]
      .map((element) => ({ element, box: element.getBoundingClientRect() }))
      .filter(({ element, box }) => box.width && element.checkVisibility({ visibilityProperty: true }))
      .sort((a, b) => a.box.left - b.box.left || a.box.top - b.box.top)
      .map(({ element }) => element),
}`;

let registration: Promise<void> | undefined;

/** Teaches Playwright to find visible webviews, which it must learn before a page opens. */
export function registerWebviewSelector(): Promise<void> {
  return (registration ??= selectors.register('leftToRight', `(${leftToRight})`));
}

/** The page inside the nth visible webview, counting from the left. */
export function visibleWebview(page: Page, index: number): FrameLocator {
  const outerFrame = page.locator('leftToRight=iframe.webview').nth(index).contentFrame();
  return outerFrame.locator('iframe#active-frame').contentFrame();
}

/** Reports what webviews log or throw as errors, but not the workbench's own harmless ones. */
export function onWebviewError(page: Page, report: (error: string) => void): void {
  page.on('console', (message) => {
    const { url } = message.location();
    if (message.type() === 'error' && WEBVIEW_ADDRESS.test(url)) {
      report(`${message.text()} (${url})`);
    }
  });
  page.on('pageerror', ({ stack = '' }) => {
    if (WEBVIEW_ADDRESS.test(stack)) report(stack);
  });
}
