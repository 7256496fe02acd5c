import assert from 'node:assert/strict';
import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Context, RootHookObject } from 'mocha';
import { cacheFolder, configsFolder } from '../../../../scripts/system/folders.js';
import { Workbench } from './Workbench.ts';

let shared: Workbench | undefined;

/** The workbench that all test files share, with no editor open at the start of each test. */
export function workbench(): Workbench {
  assert.ok(shared, 'The shared workbench exists only while the workbench suite runs.');
  return shared;
}

/** Starts the shared workbench once, and checks and tidies up after every test. */
export const mochaHooks: RootHookObject = {
  async beforeAll() {
    shared = await Workbench.start();
  },

  beforeEach(this: Context) {
    const test = this.currentTest;
    const body = test?.fn as ((this: Context) => unknown) | undefined;
    if (!test || !body) return;
    // Checked as part of the test, because a failing hook would cancel all the tests to come.
    test.fn = async function (this: Context) {
      const before = [...Workbench.running];
      await body.call(this);
      const used = new Set([...before, ...Workbench.running]);
      const errors = [...used].flatMap((each) => each.takeWebviewErrors());
      if (errors.length > 0) throw new Error(`A webview logged errors:\n${errors.join('\n')}`);
    };
  },

  async afterEach(this: Context) {
    const test = this.currentTest;
    // A test that is to be tried again has neither passed nor failed.
    const hasFailed = test !== undefined && !test.isPassed() && !test.isPending();
    if (hasFailed) await saveScreenshots(test.fullTitle());
    // A test that broke off leaves saves, output and views behind, which would fail its next try.
    for (const each of Workbench.running) if (hasFailed || each !== shared) await each.stop();
    if (hasFailed) shared = await Workbench.start();
    await workbench().closeAllEditors();
    removeWrittenFiles(workbench().folder);
    workbench().takeWebviewErrors();
  },

  async afterAll() {
    for (const each of Workbench.running) await each.stop();
  },
};

/** The Explorer draws only the rows in view, so files must not pile up from test to test. */
function removeWrittenFiles(folder: string): void {
  const bundled = readdirSync(configsFolder).filter((name) => !name.startsWith('.'));
  for (const name of readdirSync(folder))
    if (!bundled.includes(name)) rmSync(path.join(folder, name), { recursive: true });
}

async function saveScreenshots(title: string): Promise<void> {
  const name = title.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 100);
  for (const [index, each] of [...Workbench.running].entries()) {
    const file = path.join(cacheFolder, 'screenshots', `${name}-${Date.now()}-${index}.png`);
    await each.screenshot(file);
    console.log(`      Screenshot: ${file}`);
  }
}
