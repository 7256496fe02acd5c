import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { undoRequestOf } from '../../src/engine/play/game.ts';
import { pick, seededStream } from '../../src/engine/play/random.ts';
import { makeRecord } from '../../src/engine/play/record.ts';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { gameIdOf } from '../../src/store/ids.ts';
import { isFinished, rerunOf } from '../../src/store/playable.ts';
import { countedGames } from '../../src/store/statistics.ts';
import { folderWith, runtimeIn } from '../support/cli.ts';
import { storeIn } from '../support/store.ts';
import { pageAt, roomWith, settled, until } from '../support/table.ts';
import * as trios from '../support/trios.ts';
import { position, start } from '../support/whist.ts';

const ONE_TRICK = position('AK... 23... 45... 67...', '', { winningScore: 1 });
const DECK = ['1111', '2222', '3333', '4444'].map((values) => trios.card(values));
const movesAt = ({ game, playable }) => game.moves(playable.state);

const windows = [];

/** A window on a folder of saves. After `reload`, it has only what VS Code keeps for it. */
function windowOn(root, { wrap = undefined, host = {} } = {}) {
  const window = {
    reload() {
      window.room?.tables.forEach((table) => table.close());
      window.store = storeIn(root, {}, wrap);
      window.room = roomWith(window.store, { ...host, kept: window.kept });
      return window.room;
    },
    kept: new Map(),
    play: (game, state) => pageAt(window.room.start({ game, state, origin: {} })),
    resume: async (id) => pageAt((await window.room.resume(id)).value),
  };
  window.reload();
  windows.push(window);
  return window;
}

describe('A saved game', () => {
  afterEach(async () => {
    for (const { room, store } of windows.splice(0)) {
      room.tables.forEach((table) => table.close());
      await store.flush();
    }
  });

  it('that another window has finished stays finished, and the first is told', async () => {
    const root = folderWith();
    const [one, other] = [windowOn(root), windowOn(root)];
    const stale = await one.play(whist, ONE_TRICK);
    const page = await other.resume(stale.snapshot.gameId);
    page.send({ type: 'move', move: 'AS' });
    await until(() => page.snapshot.isOver);

    stale.send({ type: 'move', move: 'KS' });
    const { document } = await until(() => stale.messages.find(({ type }) => type === 'document'));
    assert.equal(document.action, 'Take it back');
    await one.room.takeBack(stale.table);
    await until(() => stale.snapshot.isOver);
    assert.deepEqual(movesAt(stale.table), movesAt(page.table));
    assert.deepEqual(
      (await one.store.list()).map(({ value }) => value.result),
      [0],
    );
  });

  it('that another window reviews is marked, and is still one game', async () => {
    const root = folderWith();
    const [one, other] = [windowOn(root), windowOn(root)];
    const page = await one.play(whist, ONE_TRICK);
    await other.room.lookInto(page.snapshot.gameId);
    page.send({ type: 'focus' });
    await until(() => page.table.loss === 'taken');
    await one.room.takeBack(page.table);
    await settled(page.table);
    assert.equal(page.table.playable.assistance, 'peek');
    assert.equal((await one.store.list()).length, 1);
  });

  it('that another window has deleted stays deleted, unless the user plays on', async () => {
    const root = folderWith();
    const [one, other] = [windowOn(root), windowOn(root)];
    const page = await one.play(whist, ONE_TRICK);
    await other.store.delete([page.snapshot.gameId]);
    page.send({ type: 'move', move: 'AS' });
    await until(() => page.table.loss === 'deleted');
    assert.deepEqual(await one.store.list(), []);
    await one.room.takeBack(page.table);
    await until(() => page.snapshot.isOver);
    assert.equal((await one.store.list()).length, 1);
  });

  it('gets one table, however many panels ask for it at once', async () => {
    const window = windowOn(folderWith());
    const { gameId } = (await window.play(whist, ONE_TRICK)).snapshot;
    const room = window.reload();
    await Promise.all([room.restore(gameId), room.resume(gameId)]);
    assert.equal(room.tables.length, 1);
  });

  it("keeps its pause, each player's hints and its place as the last game through a reload", async () => {
    const window = windowOn(folderWith());
    const watched = await window.play(whist, start({ players: Array(4).fill('legal') }));
    watched.send({ type: 'pause', isPaused: true });
    const settings = { blue: 'human', redHints: true };
    const table = window.room.start({
      game: threeTrios,
      state: trios.start(['CCC'], DECK, settings),
      origin: {},
    });
    for (const colour of ['red', 'blue'])
      (await pageAt(table, [colour])).send({ type: 'toggleHelp' });
    await window.room.resume(watched.snapshot.gameId);
    await window.store.flush();

    const room = window.reload();
    const again = (await room.restore(table.saved.gameId)).value;
    const [red, blue] = [await pageAt(again, ['red']), await pageAt(again, ['blue'])];
    assert.deepEqual(
      [red.snapshot.switchedHelp !== null, blue.snapshot.switchedHelp !== null],
      [false, true],
    );
    assert.equal((await room.lastGame()).game, whist);
    assert.ok((await window.resume(watched.snapshot.gameId)).snapshot.isPaused);
  });

  it('that a failed worker stopped can be tried again, after a reload too', async () => {
    let working = nodePlatform(folderWith());
    const platform = { startThread: (listener) => working.startThread(listener) };
    const window = windowOn(folderWith(), { host: { platform } });
    const broken = await window.play(whist, ONE_TRICK);
    broken.send({ type: 'move', move: 'AS' });
    await until(() => broken.snapshot.isOver);
    await window.store.flush();

    window.reload();
    working = runtimeIn('.').platform;
    const page = await window.resume(broken.snapshot.gameId);
    assert.match(page.snapshot.stopReason, /failed at move 2/);
    page.send({ type: 'tryAgain' });
    await until(() => page.snapshot.isOver && page.board.winner === 0);
    assert.deepEqual(
      (await window.store.list()).map(({ value }) => [value.result, value.assisted]),
      [[0, false]],
    );
  });

  it('is never more than one move behind the play, however slow the disk', async () => {
    let movesSaved = 0;
    const leads = new Set();
    const wrap = (folder) => ({
      ...folder,
      async replace(name, text) {
        await setTimeout(5);
        leads.add(movesAt(table).length - movesSaved);
        movesSaved = JSON.parse(text.split('\n')[1]).record.deals[0].plays.length;
        return folder.replace(name, text);
      },
    });
    const state = start({ winningScore: 3 });
    const table = windowOn(folderWith(), { wrap }).room.start({ game: whist, state, origin: {} });
    const page = await pageAt(table, [0], () => {
      if (table.driver.awaitedSeat === 0)
        table.move(0, whist.view(table.playable.state, 0).legal[0]);
    });
    await until(() => page.snapshot.isOver);
    assert.deepEqual([[...leads], movesSaved], [[1], movesAt(table).length]);
  });

  it('carries "from move" into neither a rerun nor a new game', async () => {
    const { room } = windowOn(folderWith());
    const table = room.start({ game: whist, state: ONE_TRICK, origin: { name: 'a' }, fromMove: 8 });
    const rerun = rerunOf(table.playable);
    table.playAgain('new');
    assert.deepEqual([rerun.fromMove, table.playable.fromMove], [undefined, undefined]);
  });

  for (const seed of ['a', 'b', 'c']) {
    it(`that is finished is never lost, changed or counted twice, whatever two windows do (seed ${seed})`, async () => {
      const root = folderWith();
      const random = seededStream(seed);
      const pair = [windowOn(root), windowOn(root)];
      const judge = storeIn(root);
      const [finished, deleted, known] = [new Map(), new Set(), new Set()];
      const fingerprint = (playable) => [makeRecord(playable.game, playable), playable.assistance];
      const watch = (table) => {
        if (!table) return;
        known.add(table.saved.gameId);
        table.onChange(() => {
          const { gameId } = table.saved;
          known.add(gameId);
          if (table.isOver && isFinished(table.playable) && !finished.has(gameId))
            finished.set(gameId, fingerprint(table.playable));
        });
        table.start();
      };
      const anyGame = () => pick([...known, 'none'], random);
      const atAnyTable = (act) => (window) =>
        window.room.tables.length > 0 && act(pick(window.room.tables, random), window);
      const move = atAnyTable((table) => table.move(0, pick(['AS', 'KS'], random)));
      const ACTIONS = [
        ...Array(3).fill(move),
        atAnyTable((table) =>
          until(() => {
            table.move(0, table.playable.state.hands[0][0]);
            return table.isOver || table.loss;
          }),
        ),
        ({ room }) =>
          watch(
            room.start({
              game: whist,
              state: position('AK... 23... 45... 67...', '', { winningScore: 2 }),
              origin: {},
            }),
          ),
        atAnyTable((table) => {
          const request = undoRequestOf(whist, table.playable.state, [0]);
          if (request && !table.loss) table.askToUndo(request);
        }),
        atAnyTable((table, { room }) => table.loss && room.takeBack(table)),
        atAnyTable((table, { room }) => room.close(table)),
        async ({ room }) => {
          const last = await room.lastGame();
          if (last) watch(room.start(rerunOf(last)));
        },
        async (window) => {
          const ids = window.room.tables.map(({ saved }) => saved.saveId);
          const room = window.reload();
          for (const id of ids) watch((await room.restore(id)).value);
        },
        ...Array(2).fill(async ({ room }) => watch((await room.resume(anyGame())).value)),
        ({ room }) => room.lookInto(anyGame()),
        ({ store }) => {
          const id = anyGame();
          deleted.add(id);
          return store.delete([id]);
        },
      ];

      let checks = 0;
      for (let step = 0; step < 150; step++) {
        await pick(ACTIONS, random)(pick(pair, random));
        // Mostly the next action comes while saves are still under way.
        if (random() < 0.5) await setTimeout(10);
        const expected = [...finished].filter(([id]) => !deleted.has(id));
        const listed = await judge.list();
        const ids = listed.map(({ id }) => gameIdOf(id));
        assert.equal(new Set(ids).size, ids.length, 'Each game has one file.');
        assert.ok(countedGames(listed).length >= expected.length);
        for (const [id, was] of expected) {
          assert.deepEqual(fingerprint((await judge.load(id)).value), was);
          checks++;
        }
      }
      assert.ok(checks > 0, 'Some game was finished.');
    });
  }
});
