import type { Locator } from 'playwright-core';
import { retry } from './retry.ts';

/** Right-clicks something and chooses an item from its menu. */
export async function chooseInContextMenu(target: Locator, item: string): Promise<void> {
  const page = target.page();
  const menu = page.locator('.monaco-menu').first();
  const entry = menu.getByText(item, { exact: true });
  // The workbench draws before extensions' menus load, and an open menu never gains an item.
  await retry(async (briefly) => {
    if (await menu.isVisible()) await page.keyboard.press('Escape');
    await target.click({ button: 'right', ...briefly });
    await entry.waitFor(briefly);
    // A menu ignores the mouse for a moment after it opens, but it never ignores Enter.
    await entry.hover(briefly);
    await menu.locator('.action-item.focused').getByText(item, { exact: true }).waitFor(briefly);
  });
  await page.keyboard.press('Enter');
  await menu.waitFor({ state: 'hidden' });
}
