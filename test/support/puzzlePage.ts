import assert from 'node:assert/strict';
import * as v from 'valibot';
import { gameTasks } from '../../src/runner/gameTasks.ts';
import { serveTasks } from '../../src/runner/taskThread.ts';
import { KEPT_PUZZLE, PuzzleTable } from '../../src/table/puzzles/puzzleTable.ts';
import { solutionOfSeed } from './puzzles.ts';
import { storeInMemory } from './store.ts';
import { until } from './table.ts';

/** Runs the real tasks in this thread, which spares each test the start of another. */
export const IN_THIS_THREAD = {
  startThread: ({ onMessage }) => ({ post: serveTasks(gameTasks(), onMessage), stop() {} }),
};

const tables = [];

/** For `afterEach`. */
export const closePuzzles = () => tables.splice(0).forEach((table) => table.close());

/** Stands in for a puzzle's page, once it has something to show. */
export async function openPuzzle(request, { store = storeInMemory(), progress, ...host } = {}) {
  const messages = [];
  const latest = (...types) => messages.findLast(({ type }) => types.includes(type));
  const table = new PuzzleTable(
    {
      platform: IN_THIS_THREAD,
      store,
      post: (message) => messages.push(JSON.parse(JSON.stringify(message))),
      preferences: () => ({ speed: 'instant' }),
      onSet() {},
      play: (game) => messages.push({ type: 'play', game }),
      onSaveFailure: assert.ifError,
      ...host,
    },
    request,
    progress,
  );
  tables.push(table);
  const page = {
    table,
    messages,
    get shown() {
      return latest('snapshot', 'document')?.snapshot;
    },
    get notice() {
      return latest('snapshot', 'document')?.document;
    },
    /** The games that it has asked for. */
    get games() {
      return messages.filter(({ type }) => type === 'play').map(({ game }) => game);
    },
    get refusal() {
      return latest('refusal', 'snapshot').reason;
    },
    /** Does something, and waits until the user is wanted again. */
    async after(action) {
      const count = messages.length;
      action();
      await until(
        () =>
          messages.length > count &&
          (page.notice || page.shown?.board.mayMove || page.shown?.puzzle.outcome),
      );
    },
    /** Every message goes twice, as from a doubled click. */
    send(message) {
      const quoted = { turn: page.shown?.turn, ...message };
      return page.after(() => [quoted, quoted].forEach((each) => table.receive(each)));
    },
    play: (move) => page.send({ type: 'move', move }),
    solution: () => solutionOfSeed(page.shown.board.game, page.shown.seed),
    async solve(from = 0) {
      for (const move of page.solution().moves.slice(from)) await page.play(move);
      assert.equal(page.shown.puzzle.outcome, 'solved');
    },
    reload() {
      const kept = v.parse(KEPT_PUZZLE, latest('keep').kept);
      table.close();
      return openPuzzle(kept.request, { store, progress: kept.progress });
    },
  };
  await page.after(() => {});
  return page;
}
