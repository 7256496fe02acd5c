import assert from 'node:assert/strict';
import axe from 'axe-core';
import { applyTheme, pagesInChromium, THEMES } from './page.ts';
import { SCREENS, SIZES } from './screens.ts';

const WCAG_22_AA = {
  runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
  resultTypes: ['violations'],
};

describe('axe-core finds no violation of WCAG 2.2 AA, in any theme kind', function () {
  this.timeout(180_000);
  const open = pagesInChromium();

  for (const [name, [connect, act]] of Object.entries(SCREENS)) {
    it(name, async () => {
      const page = await open(connect);
      await act?.(page);
      await page.evaluate(axe.source);
      const found = [];
      // Colours differ by theme, and the size of targets by the size of the panel.
      for (const [theme, size] of [
        ...Object.keys(THEMES).map((theme) => [theme, SIZES[2]]),
        ['vscode-dark', SIZES[0]],
      ]) {
        await applyTheme(page, theme);
        await page.setViewportSize(size);
        const { violations } = await page.evaluate(
          (options) => window.axe.run(options),
          WCAG_22_AA,
        );
        found.push(
          ...violations.map(
            ({ id, nodes }) =>
              `${theme} ${size.width}: ${id} at ${nodes[0].target}: ${nodes[0].any[0]?.message}`,
          ),
        );
      }
      assert.deepEqual(found, []);
    });
  }
});
