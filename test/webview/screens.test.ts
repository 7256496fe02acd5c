import assert from 'node:assert/strict';
import axe from 'axe-core';
import { isFull } from '../support/breadth.ts';
import { FIND_FAULTS, WCAG_22_AA } from './checks.ts';
import { applyTheme, pagesInChromium, THEMES } from './page.ts';
import { EVERYDAY_SIZES, SCREENS, SIZES } from './screens.ts';

/** Colours differ by theme, and the size of targets by the size of the panel. */
const LOOKS = [...Object.keys(THEMES).map((theme) => [theme, SIZES[2]]), ['vscode-dark', SIZES[0]]];

async function faultsOfLayout(page, sizes) {
  const found = [];
  for (const size of sizes) {
    await page.setViewportSize(size);
    for (const fault of await page.evaluate(FIND_FAULTS))
      found.push(`${size.width}×${size.height}: ${fault}`);
  }
  return found;
}

async function faultsOfAccess(page, looks) {
  const found = [];
  await page.evaluate(axe.source);
  for (const [theme, size] of looks) {
    await applyTheme(page, theme);
    await page.setViewportSize(size);
    const { violations } = await page.evaluate((options) => window.axe.run(options), WCAG_22_AA);
    for (const { id, nodes } of violations)
      found.push(
        `${theme} ${size.width}: ${id} at ${nodes[0].target}: ${nodes[0].any[0]?.message}`,
      );
  }
  return found;
}

describe('A screen fits from 320×400 to 2560×1440, and axe-core finds it true to WCAG 2.2 AA:', function () {
  this.timeout(180_000);
  const open = pagesInChromium();

  for (const [index, [name, [connect, act]]] of Object.entries(SCREENS).entries()) {
    it(name, async () => {
      const page = await open(connect);
      await act?.(page);
      const inTurn = (cases) => (isFull ? cases : [cases[index % cases.length]]);
      const sizes = [...SIZES.slice(0, 2), ...inTurn([...SIZES.slice(2), ...EVERYDAY_SIZES])];
      const looks = inTurn(LOOKS);
      assert.deepEqual(
        [...(await faultsOfLayout(page, sizes)), ...(await faultsOfAccess(page, looks))],
        [],
      );
    });
  }

  for (const name of ['partnership', 'partnership replayed']) {
    it(`${name}, on a narrow touch screen`, async () => {
      const page = await open(SCREENS[name][0], { hasTouch: true });
      assert.deepEqual(await faultsOfLayout(page, EVERYDAY_SIZES.slice(0, 2)), []);
    });
  }
});
