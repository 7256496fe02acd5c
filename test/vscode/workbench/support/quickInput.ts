import type { Locator, Page } from 'playwright-core';
import { retry } from './retry.ts';

const widget = (page: Page): Locator => page.locator('.quick-input-widget');
const field = (page: Page): Locator => widget(page).locator('.quick-input-box input');
const labels = (page: Page): Locator =>
  widget(page).locator('.monaco-list-row .label-name:visible');

/** Types into the palette and chooses a result; a command's category may be left off its label. */
export async function chooseInPalette(page: Page, query: string, label: string): Promise<void> {
  const exact = labels(page).filter({ hasText: ending('^', label) });
  const inCategory = labels(page).filter({ hasText: ending(': ', label) });
  // The palette lists only what was registered when it opened, so each attempt opens it anew.
  await retry(async (briefly) => {
    if (await widget(page).isVisible()) await field(page).press('Escape', briefly);
    await page.keyboard.press('F1');
    await field(page).fill(query, briefly);
    await exact.or(inCategory).first().waitFor(briefly);
    // Given more time than the rest, since a click that lands late would be made twice.
    await ((await exact.count()) > 0 ? exact : inCategory).first().click({ timeout: 20_000 });
  });
}

/** Chooses the item of the open quick pick that has this label, or else one that contains it. */
export async function pick(page: Page, label: string, wait?: { timeout: number }): Promise<void> {
  const containing = labels(page).filter({ hasText: label });
  const exact = labels(page).filter({ hasText: ending('^\\s*', label) });
  // Only the rows in view exist, and filtering brings the wanted one into view.
  await labels(page).first().waitFor(wait);
  await field(page).fill(label, wait);
  await containing.first().waitFor(wait);
  await ((await exact.count()) > 0 ? exact : containing).first().click(wait);
}

/** Returns the label of the item that the open quick pick starts on. */
export function focusedLabel(page: Page): Promise<string> {
  return widget(page).locator('.monaco-list-row.focused .label-name').first().innerText();
}

/** Replaces the text of the open input box and presses Enter. */
export async function typeInInputBox(page: Page, text: string): Promise<void> {
  // The prompt tells an input box from the palette that it replaces.
  await widget(page).locator('.quick-input-message').waitFor();
  await field(page).fill(text);
  await field(page).press('Enter');
}

/** Answers the open save dialog with a path. */
export async function saveAs(page: Page, file: string): Promise<void> {
  // The dialog sets its own text until it has listed the folder.
  await labels(page)
    .filter({ hasText: /^\.\.$/ })
    .waitFor();
  await retry(async (briefly) => {
    if (!(await widget(page).isVisible())) return;
    await field(page).fill(file, briefly);
    await widget(page).getByRole('button', { name: 'OK' }).click(briefly);
    await widget(page).waitFor({ state: 'hidden', ...briefly });
  });
}

function ending(before: string, text: string): RegExp {
  return new RegExp(`${before}${text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}$`);
}
