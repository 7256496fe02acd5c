import assert from 'node:assert/strict';
import { ohHell } from '../../src/engine/ohHell/game.ts';
import { partnershipWhist } from '../../src/engine/partnership/game.ts';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { retryOf } from '../../src/store/playable.ts';
import { readSave, saveText } from '../../src/store/save.ts';
import { LOST_DRAW } from '../support/ohHell.ts';
import { playedOn, startPairs } from '../support/pairs.ts';
import { pageAt, replaysOf, roomWith, settled, until } from '../support/table.ts';
import * as trios from '../support/trios.ts';
import { position } from '../support/whist.ts';

const ACE_THROWN = position('..A2.32 32.2.3. 54..4.4 A6..5.5', 'AS AD 2H 4S', { leader: 3 });
const CARDS = ['1111', '2222', '9999', '3333'].map((values) => trios.card(values));
const BLUNDER = ['9999', '2222', '1111']
  .map((card, column) => ({ card, row: 0, column }))
  .reduce(threeTrios.play, trios.start(['CCC'], CARDS));
const PAIRS = playedOn(
  startPairs({ seed: '123456789', players: ['human', 'legal', 'legal', 'legal'], dealer: 0 }),
  16,
);

const finished = (page) => until(() => page.replay.review.accuracy !== null && page.replay.review);
const withLines = (page) =>
  until(() => typeof page.replay.review.chosen?.lines === 'object' && page.replay.review.chosen);
const movesAt = ({ table }) => table.game.moves(table.playable.state);

const tables = [];
async function pageFor(playable) {
  tables.push(roomWith().start({ origin: {}, ...playable }));
  const page = await pageAt(tables.at(-1));
  await until(() => page.board.mayMove || page.snapshot.retry.verdict);
  return page;
}
const closeTables = () => tables.splice(0).forEach((table) => table.close());

async function verdictOn(page, move) {
  page.send({ type: 'move', move });
  await until(() => page.snapshot.retry.verdict);
  return page.snapshot.retry;
}

for (const [game, state] of [
  [whist, ACE_THROWN],
  [partnershipWhist, PAIRS],
  [threeTrios, BLUNDER],
]) {
  describe(`The review of ${game.title}`, () => {
    const replayOf = replaysOf(game);
    afterEach(closeTables);

    it('comes a decision at a time, ranks the mistakes, and judges a retry of the worst', async () => {
      const page = replayOf(state, { review: 0 });
      const { decisions, chances, mistakes, accuracy } = await finished(page);
      assert.deepEqual(
        page.snapshots.map(({ replay }) => replay.review.chances.length),
        [...Array(decisions + 1).keys()],
      );
      assert.ok(chances.every(({ move }, place) => move > (chances[place - 1]?.move ?? -1)));
      assert.ok(accuracy >= 0 && accuracy < 100);
      const losses = mistakes.map(({ chanceLoss }) => chanceLoss);
      assert.deepEqual(
        losses,
        losses.toSorted((one, other) => other - one),
      );
      const [{ move, played, best, chanceLoss }] = mistakes;
      const { before, after } = chances.find((turn) => turn.move === move);
      assert.ok(Math.abs(before - after - chanceLoss) < 1e-9);
      assert.deepEqual(played.move, game.moves(state)[move]);

      page.send({ type: 'showMistake', move });
      const { options, lines } = await withLines(page);
      assert.deepEqual(
        options.flatMap(({ name, role }) => (role ? [role, name] : [])),
        ['best', best.name, 'played', played.name],
      );
      assert.deepEqual([lines.best[0].name, lines.played[0].name], [best.name, played.name]);

      page.send({ type: 'retry', move });
      const retry = await pageFor(page.playedOn[0]);
      assert.deepEqual(retry.snapshot.retry, {
        verdict: null,
        text: `Find a better move than ${played.name}.`,
      });
      assert.equal((await verdictOn(retry, best.move)).verdict, 'good');
    });
  });
}

describe('A review', () => {
  const replayOf = replaysOf(whist);

  it('lists off-rule cards, and can be cancelled', async () => {
    const page = replayOf(ACE_THROWN, { review: 0 });
    const { mistakes, offRule } = await finished(page);
    assert.deepEqual(
      [mistakes.map(({ played }) => played.name), offRule.map(({ move }) => move)],
      [['A♦'], [2]],
    );
    page.send({ type: 'review', seat: 1 });
    page.send({ type: 'closeReview' });
    page.send({ type: 'retry', move: 1 });
    assert.deepEqual([page.replay.review, page.playedOn], [null, []]);
  });

  it('steps along a likely line, and is back at the mistake when it closes', async () => {
    const page = replayOf(ACE_THROWN, { review: 0, seat: 2 });
    await finished(page);
    page.send({ type: 'showMistake', move: 1 });
    const { best, lines } = await withLines(page);
    assert.equal(page.replay.seat, 0);
    assert.deepEqual(
      lines.best.map(({ trick }) => trick),
      [0, 0, 0, 1, 1, 1, 1],
    );
    page.send({ type: 'followLine', line: 'best', steps: 1 });
    assert.deepEqual(
      page.board.trick.map(({ card }) => card),
      ['AS', best.move],
    );
    const steps = [1, 4, 4, -1].map(
      (moves) => (page.send({ type: 'stepBy', moves }), page.replay.review.chosen.followed.steps),
    );
    assert.deepEqual([steps, page.replay.canPlayOn], [[2, 6, 7, 6], false]);
    page.send({ type: 'closeReview' });
    assert.deepEqual([page.replay.move, page.board.trick.length], [1, 1]);
  });

  it('is at the same mistake after a reload', async () => {
    const page = replayOf(ACE_THROWN, { review: 0 });
    await finished(page);
    page.send({ type: 'showMistake', move: 1 });
    const reloaded = replayOf(ACE_THROWN, page.place());
    await Promise.all([withLines(page), withLines(reloaded)]);
    assert.match(reloaded.replay.caption, /^A♦ was played here\./);
    assert.deepEqual(reloaded.replay, page.replay);
  });
});

describe('Retry', () => {
  afterEach(closeTables);
  const OPTIONS = [
    ['AS', 0.7, 3, true],
    ['KS', 0.6, 2],
    ['QS', 0.505, 2.5],
    ['JS', 0.5, 2],
    ['TS', 0.5, 2.01],
    ['9S', 0.3, 2],
  ].map(([move, chance, value, isGood = false]) => ({ move, chance, value, isGood }));
  const retrying = (plays = '', move = 0) => ({
    game: whist,
    state: position('AKQJT9..2. .AKQJT98.. ..AKQJT98. ...AKQJT98', plays, { trump: 'S' }),
    retry: retryOf(0, { move, played: 'JS', chance: 0.7, chanceLoss: 0.2, options: OPTIONS }),
  });

  it('compares each new move with the old, and Another try acts once', async () => {
    const page = await pageFor(retrying());
    const texts = [];
    for (const move of [...OPTIONS.map((option) => option.move), '2D']) {
      texts.push((await verdictOn(page, move)).text);
      page.send({ type: 'anotherTry' });
      page.send({ type: 'anotherTry' });
      await settled(page.table);
      assert.deepEqual([movesAt(page), page.snapshot.retry.verdict], [[], null]);
    }
    assert.deepEqual(texts, [
      'Better, and no mistake. Chance of winning: 70% now, 50% with J♠.',
      'Better, but not the best. Chance of winning: 60% now, 50% with J♠.',
      'Better, but not the best. Tricks: 2.50 now, 2.00 with J♠.',
      'J♠ is the same move as before.',
      'About the same. Chance of winning: 50% now, 50% with J♠.',
      'Worse. Chance of winning: 30% now, 50% with J♠.',
      'The review has no value for 2♦.',
    ]);
  });

  it('keeps its task and its verdict in the save', async () => {
    const reloaded = ({ table }) => pageFor(readSave(saveText(table.playable)).value);
    const page = await reloaded(await pageFor(retrying()));
    const verdict = await verdictOn(page, 'KS');
    assert.equal(verdict.verdict, 'better');
    assert.deepEqual((await reloaded(page)).snapshot.retry, verdict);
  });

  it('ends when its position is taken back', async () => {
    const page = await pageFor(retrying('AS 8H 8D 8C', 4));
    page.send({ type: 'undo' });
    await settled(page.table);
    assert.deepEqual([movesAt(page), page.snapshot.retry], [[], null]);
  });
});

describe('The review of a draw', () => {
  const replayOf = replaysOf(ohHell);

  it('ends at an equal share for those who tied, and at nothing for the others', () => {
    const resultOf = (seat) => replayOf(LOST_DRAW, { review: seat }).replay.review.result;
    assert.deepEqual([0, 1].map(resultOf), [0, 1 / 3]);
  });
});
