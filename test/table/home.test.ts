import assert from 'node:assert/strict';
import { now } from '../../src/store/ids.ts';
import { ohHell } from '../../src/engine/ohHell/game.ts';
import { partnershipWhist } from '../../src/engine/partnership/game.ts';
import { playersOf } from '../../src/engine/play/game.ts';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { lessonsOf } from '../../src/table/lessons/course.ts';
import { Viewpoint } from '../../src/table/play/viewpoint.ts';
import { homeGames } from '../../src/table/statistics/home.ts';
import { LOST_DRAW } from '../support/ohHell.ts';
import { playedOn, startPairs } from '../support/pairs.ts';
import { storeInMemory } from '../support/store.ts';
import { pageAt, roomWith, settled, until } from '../support/table.ts';
import * as trios from '../support/trios.ts';

/** A game of three cells after some moves. Red wins it, and its cards are named after its seed. */
function triosAt(moves, settings = {}, more = {}) {
  const { seed = 'a' } = settings;
  const deck = ['9999', '1111', '8888', '2222'].map((sides) => trios.card(sides, seed + sides));
  const start = trios.start(['CCC'], deck, { blue: 'level1', seed, ...settings });
  return { game: threeTrios, state: trios.statesOf(start)[moves], origin: {}, ...more };
}

function pairsAt(cards, settings = {}) {
  const players = ['human', 'level1', 'level3', 'level1'];
  const state = playedOn(startPairs({ players, dealer: 3, ...settings }), cards);
  return { game: partnershipWhist, state, origin: {} };
}

let store, room;
const playing = (playable) => pageAt(room.start(playable));
async function ended(playable) {
  const page = await playing(playable);
  await until(() => page.snapshot.isOver);
  return page;
}
const newsAt = ({ snapshot }) => [snapshot.ratingNews, snapshot.nextLevel];
const playersAt = ({ table }) => playersOf(table.game, table.playable.state);

describe('Finding one’s level:', () => {
  beforeEach(() => (room = roomWith((store = storeInMemory()))));
  afterEach(() => room.tables.forEach((table) => room.close(table)));

  describe('Home', () => {
    async function homeOf(game, minutesLater = 0) {
      return (await homeGames(store, [game.id], now() + minutesLater * 60_000))[0];
    }
    async function rowsAfter(playables, minutesLater?) {
      for (const playable of playables) store.start(playable);
      const { saves } = await homeOf(playables[0].game, minutesLater);
      return saves.map(({ label, description }) => `${label}: ${description}`);
    }

    it('invites to the rules of a game until they are learned or it is played', async () => {
      store.start(triosAt(0));
      const { isNew, description } = await homeOf(threeTrios);
      assert.deepEqual([isNew, description], [true, 'level 1 · no rating']);
      for (const { id } of lessonsOf(threeTrios.id)[0].steps) await store.puzzles.noteStepDone(id);
      assert.equal((await homeOf(threeTrios)).isNew, false);
      assert.equal((await homeOf(partnershipWhist)).isNew, true);
      store.start(pairsAt(1));
      assert.equal((await homeOf(partnershipWhist)).isNew, false);
    });

    it('tells the latest saves apart, and leaves out those unplayed or only watched', async () => {
      const rows = await rowsAfter(
        [
          triosAt(1, { seed: 'too old' }),
          triosAt(3, { seed: 'won' }),
          triosAt(1, { blue: 'human' }),
          triosAt(1, { blue: './bots/mine.mjs', rules: ['plus'] }),
          triosAt(2, {}, { fromMove: 2 }),
          triosAt(0),
          triosAt(1, { red: 'greedy' }),
        ],
        125,
      );
      assert.deepEqual(rows, [
        'Your turn: vs level 1 · 2h ago · retry',
        'Their turn: vs mine · 2h ago · variant',
        "Blue's turn: Red, Blue · 2h ago",
        'Won 3–1: vs level 1 · 2h ago',
      ]);
      assert.match((await homeOf(threeTrios)).description, /^level 2 · rating 9\d\d$/);
    });

    it('keeps a game in play in sight, however many of another are begun after it', async () => {
      for (const each of [pairsAt(1), pairsAt(2), ...Array(3).fill(triosAt(1))]) store.start(each);
      const { isNew, saves } = await homeOf(partnershipWhist);
      assert.deepEqual([isNew, saves.map(({ label }) => label)], [false, ["Partner's turn"]]);
    });

    it('does not take a partner for an opponent', async () => {
      assert.deepEqual(await rowsAfter([pairsAt(2)]), ["Partner's turn: vs level 1 · just now"]);
    });

    it('gives no computer player the turn while a game waits for Next deal', async () => {
      const long = { winningScore: 20 };
      const games = [pairsAt(52, long), pairsAt(53, long), pairsAt(52, { ...long, dealer: 2 })];
      assert.deepEqual(await rowsAfter(games), [
        'Your turn: vs level 1 · just now',
        "Partner's turn: vs level 1 · just now",
        'Between deals: vs level 1 · just now',
      ]);
    });

    it('says that a game was lost when others drew it', async () => {
      const rows = await rowsAfter([{ game: ohHell, state: LOST_DRAW, origin: {} }]);
      assert.deepEqual(rows, ['Lost: vs legal · just now']);
    });
  });

  describe('the end of a game', () => {
    it('says what it did to the rating, the same in a window that opens it later', async () => {
      const first = await ended(triosAt(3));
      const second = await ended(triosAt(3, { seed: 'b', red: 'level2', blue: 'human' }));
      const [, before] = /^Your first rating is (\d+)\.$/.exec(first.snapshot.ratingNews);
      const [, fall, after] = /^Your rating fell by (\d+), to (\d+)\.$/.exec(newsAt(second)[0]);
      assert.equal(before - fall, Number(after));

      room = roomWith(store);
      const again = await pageAt((await room.restore(first.snapshot.gameId)).value);
      await until(() => again.snapshot.isOver);
      assert.deepEqual(newsAt(again), newsAt(first));
    });

    it('says why it was not rated, and names a level only after a game against levels', async () => {
      const news = [];
      for (const playable of [
        triosAt(3, {}, { assisted: true, assistance: 'hint' }),
        triosAt(3),
        triosAt(3, { seed: 'b', blue: 'greedy' }),
        triosAt(3, { seed: 'c', blue: 'human' }),
      ])
        news.push(newsAt(await ended(playable)));
      assert.deepEqual(news, [
        ['Not rated: a hint was shown.', 1],
        ['Not rated: the same cards were played in another game.', 1],
        ['Not rated: only games against levels 1 to 5 are.', null],
        ['Not rated: only games of one person are.', null],
      ]);
    });

    it('leads to the level that it names, but keeps the players of a file or of the same deal', async () => {
      const players = [];
      for (const [seed, origin, cards] of [
        ['a', {}, 'new'],
        ['b', { name: 'mine' }, 'new'],
        ['c', {}, 'same'],
      ]) {
        const page = await ended(triosAt(3, { seed }, { origin }));
        page.send({ type: 'playAgain', cards });
        players.push(playersAt(page)[1]);
      }
      assert.deepEqual(players, ['level2', 'level1', 'level1']);
    });

    it('keeps a partner who knows the conventions', async () => {
      const page = await ended(pairsAt(52, { deals: 1 }));
      const level = `level${page.snapshot.nextLevel}`;
      page.send({ type: 'playAgain', cards: 'new' });
      assert.deepEqual(playersAt(page), ['human', level, 'level3', level]);
    });

    it('carries flip counts only into a game that is unrated anyway', async () => {
      const carried = [];
      for (const [blue, cards] of [
        ['level1', 'new'],
        ['level1', 'same'],
        ['greedy', 'new'],
      ]) {
        const page = await ended(triosAt(3, { blue }, { assisted: true, helpedSeats: ['red'] }));
        page.send({ type: 'playAgain', cards });
        carried.push(page.table.playable.assisted === true);
      }
      assert.deepEqual(carried, [false, true, true]);
    });
  });

  describe('help in a rated game', () => {
    for (const [type, assistance] of [
      ['advise', 'hint'],
      ['toggleHelp', 'hint'],
      ['undo', 'undo'],
    ]) {
      it(`is given only if the user agrees, who is asked once: ${type}`, async () => {
        const page = await playing(triosAt(2));
        await until(() => page.board.mayMove);
        const before = page.table.playable;
        page.send({ type });
        assert.ok(page.snapshot.asksBeforeHelp);
        page.send({ type: 'answerHelp', agrees: false });
        await settled(page.table);
        assert.ok(!page.snapshot.asksBeforeHelp && page.table.playable === before);

        page.send({ type });
        page.send({ type: 'answerHelp', agrees: true });
        assert.equal(await until(() => page.table.playable.assistance), assistance);
        page.send({ type: 'toggleHelp' });
        assert.ok(!page.snapshot.asksBeforeHelp);
      });
    }

    it('includes saving the record before the end', () => {
      let saves = 0;
      const page = new Viewpoint(room.start(triosAt(2)), {
        role: 'host',
        seats: ['red'],
        post() {},
        preferences: () => ({}),
        saveRecord: () => saves++,
      });
      page.receive({ type: 'saveRecord' });
      assert.equal(saves, 0);
      page.receive({ type: 'answerHelp', agrees: true });
      assert.equal(saves, 1);
    });

    it('is forgotten when the user plays on instead', async () => {
      const page = await playing(triosAt(0));
      await until(() => page.board.mayMove);
      page.send({ type: 'toggleHelp' });
      page.send({ type: 'move', move: trios.legalMoves(page.table.playable.state)[0] });
      page.send({ type: 'answerHelp', agrees: true });
      assert.ok(!page.table.playable.assisted);
    });
  });
});
