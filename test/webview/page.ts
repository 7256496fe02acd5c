import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pageHtml } from '../../src/protocol/html.ts';
import { Viewpoint } from '../../src/table/play/viewpoint.ts';
import { PuzzleTable } from '../../src/table/puzzles/puzzleTable.ts';
import { Replay } from '../../src/table/replay/replay.ts';
import { launchBrowser } from '../support/browser.ts';
import { projectRoot, runtimeIn } from '../support/cli.ts';
import { storeInMemory } from '../support/store.ts';
import { roomWith } from '../support/table.ts';

const read = (...path) => readFileSync(join(projectRoot, ...path), 'utf8');
const DEFAULT_LOOK = {
  speed: 'normal',
  handOrder: 'standard',
  singleClick: false,
  fourColourDeck: false,
  autoPlayForced: false,
};

/** The colours that the page uses, as VS Code's own theme of each kind has them, by the body's classes. */
export const THEMES = JSON.parse(read('test', 'fixtures', 'themes.json'));

/** Gives a page one of the themes. */
export function applyTheme(page, classes) {
  return page.evaluate(
    ([classes, variables]) => {
      document.body.className = classes;
      document.documentElement.style.cssText = Object.entries(variables)
        .map((pair) => pair.join(':'))
        .join(';');
    },
    [classes, THEMES[classes]],
  );
}

/** Connects a page to a game in play. */
export const atTable =
  (game, state, look = {}, saved = {}) =>
  (post, onClose) => {
    const lookNow = () => ({ ...DEFAULT_LOOK, ...look });
    const room = roomWith(undefined, { speed: () => lookNow().speed });
    const table = room.start({ game, state, origin: {}, ...saved });
    onClose(() => table.close());
    return new Viewpoint(table, {
      role: 'host',
      seats: table.seatsByPage[0],
      post,
      preferences: lookNow,
      pageNumber: 0,
      rememberSpeed() {},
    });
  };

/** Connects a page to a recorded game. */
export const inReplay =
  (game, state, { notes, ask, expertLine } = {}) =>
  (post, onClose) => {
    const replay = new Replay(
      { game, state, notes, expertLine, origin: {} },
      {
        post,
        ask,
        preferences: () => DEFAULT_LOOK,
        platform: runtimeIn('.').platform,
        playOn() {},
      },
    );
    onClose(() => replay.close());
    return replay;
  };

/** Connects a page to a table of puzzles. */
export const atPuzzle =
  (request, storeFor = storeInMemory, look = {}) =>
  (post, onClose) => {
    const preferences = () => ({ ...DEFAULT_LOOK, ...look });
    const opening = Promise.resolve(storeFor()).then((store) => {
      const host = { platform: runtimeIn('.').platform, store, post, preferences, onSet() {} };
      return new PuzzleTable(host, request);
    });
    onClose(async () => (await opening).close());
    return { receive: async (message) => (await opening).receive(message) };
  };

/** Connects a page to one message. */
export const showing = (message) => (post) => ({
  receive: ({ type }) => type === 'ready' && post(message),
});

/** Gives a suite's tests pages in Chromium, each closed after its test. An error in one fails the test. */
export function chromiumForSuite() {
  let browser;
  const cleanUps = [];
  const errors = [];
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());
  afterEach(async () => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
    assert.deepEqual(errors.splice(0), []);
  });
  return {
    onClose: (cleanUp) => cleanUps.push(cleanUp),
    /** Opens a page in a browser of its own, or else in another tab of some context. */
    async newPage(options, shared?) {
      const context = shared ?? (await browser.newContext({ reducedMotion: 'reduce', ...options }));
      cleanUps.push(() => context.close());
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error.stack));
      return page;
    },
  };
}

/** Gives them the built page, fed by the real engine. */
export function pagesInChromium() {
  const { newPage, onClose } = chromiumForSuite();
  return async (connect, { state, ...options } = {}) => {
    const page = await newPage({ viewport: { width: 1280, height: 800 }, ...options });
    const post = (message) =>
      void page
        .evaluate((json) => window.postMessage(JSON.parse(json)), JSON.stringify(message))
        .catch(() => {});
    const host = connect(post, onClose);
    await page.exposeFunction('toHost', (message) => void host.receive(message));
    await page.evaluate(`window.state = ${JSON.stringify(state)}; window.sent = [];
      window.acquireVsCodeApi = () => ({
        postMessage: (message) => void (sent.push(message.type), toHost(message)),
        setState: (next) => (state = next),
        getState: () => state,
      })`);
    await page.setContent(
      pageHtml({
        script: read('dist', 'webview', 'page.js'),
        style: read('dist', 'webview', 'page.css'),
      }),
    );
    await applyTheme(page, 'vscode-dark');
    await page.locator('main').waitFor();
    return page;
  };
}
