import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { arenaWords } from '../../src/arena/reportText.ts';
import { gamesOfPlayer, Results } from '../../src/arena/tournament/results.ts';
import { makeRecord, readRecord } from '../../src/engine/play/record.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { pageOf } from '../../src/extension/tournament/page.ts';
import { digestOf } from '../../src/platform/crypto.ts';
import { diskFolder } from '../../src/platform/node/diskFolder.ts';
import { readSave } from '../../src/store/save.ts';
import { KEPT_PUZZLE, PuzzleTable } from '../../src/table/puzzles/puzzleTable.ts';
import { homeGames } from '../../src/table/statistics/home.ts';
import { statisticsPage } from '../../src/table/statistics/page.ts';
import { folderWith, projectRoot, run, runtimeIn } from '../support/cli.ts';
import { asOf } from '../support/fixtures.ts';
import { startPairs } from '../support/pairs.ts';
import { storeIn } from '../support/store.ts';
import { pageAt, replaysOf, roomWith, until } from '../support/table.ts';
import { legalMoves } from '../support/trios.ts';

// The first release wrote these files.
const FIXTURES = join(projectRoot, 'test', 'fixtures', 'format-1');
const textOf = (...path) => readFileSync(join(FIXTURES, ...path), 'utf8');
/** What VS Code hands back to each kind of panel after a reload. */
const PANELS = JSON.parse(textOf('panels.json'));
/** What the first release makes of them. */
const RELEASED = JSON.parse(textOf('..', 'released', 'opened.json'));
const FINISHED_TRIOS = '1798694504144-1a7c0be0';
const RETRY = '1798694506698-10abad2d';

function copyOf(name) {
  const folder = folderWith();
  cpSync(join(FIXTURES, name), folder, { recursive: true });
  return folder;
}

const nameOf = (move) => (move.card ? `${move.card} ${move.row},${move.column}` : move);
const scoresOf = (game, state) =>
  game
    .seats(state)
    .map((seat) => game.score(state, seat))
    .join('-');

/** The length and the scores of a game in which everyone goes on with their first legal move. */
function endOf({ game, state }) {
  for (let seat; (seat = game.seatToMove(state)) !== null;)
    state = game.play(state, (game.view(state, seat).legal ?? legalMoves(state))[0]);
  return `${scoresOf(game, state)} after ${game.moves(state).length}`;
}

describe("The first release's storage", () => {
  let root, store, room;
  beforeEach(() => {
    root = copyOf('storage');
    store = storeIn(root);
    room = roomWith(store, { kept: new Map(Object.entries(JSON.parse(textOf('workspace.json')))) });
  });
  afterEach(() => {
    room.tables.forEach((table) => room.close(table));
    return store.flush();
  });
  const idOf = async (name) => (await store.list()).find(({ value }) => value.name === name).id;
  const resumed = async (id) => (await pageAt((await room.resume(id)).value)).snapshot;

  it('lists every game, with its players, scores, result and help', async () => {
    const lines = (await store.list()).map(({ value: { game, name, seats, result, assistance } }) =>
      [
        game,
        name,
        seats.map(({ type, score }) => `${type} ${score}`).join(),
        result,
        assistance ?? 'unassisted',
      ].join(' | '),
    );
    assert.deepEqual(lines, RELEASED.list);
  });

  it('tells its games apart in Home', async () => {
    const ids = ['whist', 'partnership-whist', 'three-trios'];
    const games = await homeGames(store, ids, parseInt(RETRY) + 3 * 86_500_000);
    assert.deepEqual(
      games.map(({ saves }) => saves.map(({ label, description }) => `${label} ${description}`)),
      [
        [
          'Your turn vs level 1 · 3d ago · retry',
          'Your turn vs first, level 1 · 3d ago',
          'Your turn vs level 1 · 3d ago',
          'Lost vs expert, level 1 · 3d ago · retry',
          'Lost vs level 1 · 3d ago',
        ],
        ['Your turn vs level 1 · 3d ago'],
        ['Your turn vs level 1 · 3d ago · variant', 'Lost 1–3 vs level 1 · 3d ago'],
      ],
    );
  });

  it('opens every game with its record, and with the deals that are still to come', async () => {
    const ends = [];
    for (const file of readdirSync(join(FIXTURES, 'storage', 'games')).sort()) {
      const { record, origin, fromMove } = JSON.parse(
        textOf('storage', 'games', file).split('\n')[1],
      );
      const { playable } = (await room.restore(file.replace('.jsonl', ''))).value;
      const opened = JSON.parse(JSON.stringify(makeRecord(playable.game, playable)));
      assert.deepEqual(
        [asOf(record, opened), playable.origin, playable.fromMove],
        [record, origin, fromMove],
      );
      ends.push(endOf(playable));
    }
    assert.deepEqual(ends, RELEASED.ends);
  });

  it('deals a game of Three Trios again from the deck that it was saved with', async () => {
    const { game, state } = (await store.load(await idOf('undo'))).value;
    const { hands } = game.records.write(game.setup.redeal(state, 'again'));
    assert.deepEqual(
      Object.values(hands)
        .flat()
        .map(({ name }) => name),
      RELEASED.redeal,
    );
  });

  it('resumes a game as it was left: paused, stopped, with its notebook, or as a retry', async () => {
    assert.equal((await resumed(await idOf('paused'))).isPaused, true);
    assert.deepEqual((await resumed(await idOf('stopped'))).stopReason, RELEASED.stopReason);
    assert.deepEqual(
      (await resumed(await idOf('notebook'))).switchedHelp.stillOut.length,
      RELEASED.cardsStillOut,
    );
    assert.equal((await resumed(RETRY)).retry.verdict, 'good');
  });

  it("finds the window's last game, and the game of a table's panel", async () => {
    assert.equal((await room.lastGame()).state.settings.seed, 'd');
    const { playable } = (await room.restore(PANELS.table.gameId)).value;
    assert.equal(playable.state.settings.seed, 'd');
  });

  it('gives the same ratings and statistics', async () => {
    const { games } = statisticsPage(await store.list(), await store.reviews.recent(50), 'en');
    const figures = games.map(({ title, headlines, tables }) => [
      title,
      ...headlines.map(({ value }) => value),
      ...tables.map(({ rows }) => rows.map((row) => row.join(' ')).join('; ')),
    ]);
    assert.deepEqual(figures, RELEASED.statistics);
  });

  it('keeps each review, with its mistakes and their reasons', async () => {
    const reviews = (await store.reviews.recent(50)).map(({ accuracy, mistakes }) => [
      accuracy,
      ...mistakes.map(({ move, played, best, chanceLoss, reason }) =>
        `${move}: ${nameOf(best)} for ${nameOf(played)}, ${chanceLoss.toFixed(2)}. ${reason ?? ''}`.trim(),
      ),
    ]);
    assert.deepEqual(reviews, RELEASED.reviews);
  });

  it('notices cards that have been seen, even in a deleted game or on a later board', async () => {
    const load = async (name) => (await store.load(await idOf(name))).value;
    const helpIn = async ({ game }, state) => {
      const { saved } = room.start({ game, state, origin: {} });
      await store.flush();
      return saved.playable.assistance;
    };
    const [hint, notebook, trios, boards] = [
      await load('hint'),
      await load('notebook'),
      (await store.load(FINISHED_TRIOS)).value,
      await load('boards'),
    ];
    const dealt = (from, seed) => helpIn(from, from.game.setup.redeal(from.state, seed));
    const laterBoard = startPairs({}, [boards.state.deal]);
    assert.deepEqual(
      [
        await dealt(hint, 'j'),
        await dealt(notebook, 'k'),
        await dealt(trios, 'z'),
        await helpIn(boards, laterBoard),
        await dealt(trios, 'new'),
      ],
      ['seenCards', 'seenCards', 'seenCards', 'seenCards', undefined],
    );
  });

  it('keeps the steps of the ladders, the daily puzzle and the mistakes that were practised', async () => {
    const { puzzles } = store;
    assert.deepEqual(
      [await puzzles.stepIn('partnership-whist'), await puzzles.stepIn('three-trios')],
      [4, 2],
    );
    assert.deepEqual(
      [await puzzles.isDailySolved('2026-12-30'), await puzzles.isDailySolved('2026-12-31')],
      [true, false],
    );
    assert.deepEqual(await puzzles.mistakesDueIn(FINISHED_TRIOS), {
      4: 1798695116185,
      6: 'learned',
    });
  });

  it("brings back a puzzle's panel at its move", async () => {
    const shown = {};
    for (const kind of ['ladder', 'daily', 'series', 'mistake']) {
      const { request, progress } = v.parse(KEPT_PUZZLE, PANELS[kind].kept);
      let page;
      const host = {
        platform: runtimeIn('.').platform,
        store,
        post: ({ snapshot }) => (page = snapshot ?? page),
        preferences: () => ({ speed: 'instant' }),
        onSet() {},
      };
      const table = new PuzzleTable(host, request, progress);
      await until(() => page?.board.mayMove || page?.puzzle.outcome).finally(() => table.close());
      shown[kind] = [
        page.seed,
        page.puzzle.heading,
        page.puzzle.outcome ?? page.board.legal?.join() ?? page.puzzle.goal,
      ];
    }
    assert.deepEqual(shown, RELEASED.puzzles);
  });

  it("brings back a tournament's panel, and finds its games", async () => {
    const { folder, setup, bots, result } = PANELS.tournament.kept;
    const { entrants, headToHead } = pageOf('', result);
    assert.deepEqual(
      [entrants.map(({ cells }) => cells.join(' ')), headToHead[0][1]],
      RELEASED.leaderboard,
    );

    const kept = diskFolder(join(root, 'tournaments', await digestOf(folder)));
    const results = new Results(kept);
    const terms = {
      ...readSave(JSON.parse(await kept.read('setup.json')).game).value,
      games: setup.games,
      bots,
    };
    const games = [];
    for await (const { key, index, seat } of gamesOfPlayer(terms, result.field, results, [
      'first.mjs',
    ])) {
      const { state } = readRecord(terms.game, (await results.games(key))[index].record, '').value;
      games.push(`seat ${seat}: ${scoresOf(terms.game, state)}`);
    }
    assert.deepEqual(games, RELEASED.tournamentGames);
  });
});

describe("The first release's panel", () => {
  const replayOf = replaysOf(whist);

  it('of a replay comes back at its move, seat and review', () => {
    const { save, ...place } = PANELS.replay.kept;
    const { replay, board } = replayOf(readSave(save).value.state, place);
    assert.deepEqual(
      [
        replay.move,
        replay.moveCount,
        replay.review.seat,
        replay.seatNames[0],
        board.seats.map(({ cards }) => cards),
      ],
      RELEASED.replay,
    );
  });

  it('of an arena comes back with its figures, faults and lost games', () => {
    const { entered, report, losses } = PANELS.arena.kept;
    const { game } = readSave(entered).value;
    const { rows, faults } = arenaWords(game, report);
    assert.deepEqual(
      rows.map((row) => row.slice(0, 3).join(' ')),
      RELEASED.arena,
    );
    assert.deepEqual(
      faults.map(({ text }) => text),
      [report.entrants[1].firstFault],
    );
    const lost = losses[1].map(({ record }) => readRecord(game, record, '').value);
    assert.deepEqual(
      lost.map(({ state, stopped }) => (stopped ? 'stopped' : scoresOf(game, state))),
      RELEASED.arenaLosses,
    );
  });
});

describe("The first release's folder of results", () => {
  for (const [results, command, standings] of [
    [
      'whist',
      'whist tournament --players bots,smart --games 4 --set nbStartCards=2 --set winningScore=1',
      ['smart 1539.2 4 0.25', 'bots/first.mjs 1460.8 4 0'],
    ],
    [
      'partnership',
      'whist tournament --players legal,smart --games 2 --set game=partnership-whist --set deals=1',
      ['legal 1500 2 0.5', 'smart 1500 2 0.5'],
    ],
    [
      'trios',
      'three-trios tournament --players greedy,corners --games 2',
      ['corners 1500 2 0.5', 'greedy 1500 2 0.5'],
    ],
  ]) {
    it(`gives the standings of ${results}, with no game played again`, () => {
      const cwd = copyOf('tournament');
      const files = () =>
        readdirSync(join(cwd, results)).map((name) => [
          name,
          statSync(join(cwd, results, name)).mtimeMs,
        ]);
      const before = files();
      const [program, ...args] = command.split(' ');
      const { entrants } = run(
        program,
        [...args, '--results', results, '--workers', '1', '--json'],
        { cwd },
      ).json;
      assert.deepEqual(
        entrants.map(({ player, rating, games, winRate }) =>
          [player, rating, games, winRate].join(' '),
        ),
        standings,
      );
      assert.deepEqual(files(), before);
    });
  }
});
