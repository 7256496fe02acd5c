import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { partnershipWhist } from '../../src/engine/partnership/game.ts';
import { historyOf } from '../../src/engine/play/rules.ts';
import { legalCards } from '../../src/engine/tricks/trick.ts';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { dailyPuzzleOf, dayOf } from '../../src/table/puzzles/proven.ts';
import { folderWith, runtimeIn } from '../support/cli.ts';
import { startPairs } from '../support/pairs.ts';
import { closePuzzles, openPuzzle as open } from '../support/puzzlePage.ts';
import { keepMistakes } from '../support/puzzles.ts';
import { storeIn, storeInMemory } from '../support/store.ts';
import { until } from '../support/table.ts';
import * as trios from '../support/trios.ts';
import { start } from '../support/whist.ts';

const PAIRS = partnershipWhist.id;
const TRIOS = threeTrios.id;
const MISTAKES = { kind: 'mistake' };

afterEach(closePuzzles);

describe('A table of puzzles', () => {
  for (const [game, miss] of [
    [PAIRS, /^After \w+[♠♥♦♣], they (hold you to \d tricks?|take every trick)\. Try again\.$/],
    [TRIOS, /^After \w+ at \d, \d, Red can force a (draw|win)\. Try again\.$/],
  ]) {
    it(`tells a wrong move of ${game} at once, and plays on after the right one, in a real thread`, async () => {
      const request = { kind: 'series', game, seed: 'tea:4' };
      const page = await open(request, { platform: runtimeIn('.').platform });
      const { board } = page.shown;
      await page.play(page.solution().wrong);
      assert.match(page.refusal, miss);
      assert.equal(page.messages.filter(({ type }) => type === 'refusal').length, 1);
      assert.deepEqual(page.shown.board, board);
      await page.solve();
      await page.send({ type: 'nextPuzzle' });
      assert.equal(page.shown.seed, 'tea:5');
    });
  }

  it('opens every hand of an ending, and refuses what is no card', async () => {
    const page = await open({ kind: 'series', game: PAIRS, seed: ' tea ' });
    assert.equal(page.shown.seed, 'tea:1');
    assert.deepEqual(
      page.shown.board.seats.map(({ cards }) => cards.length),
      [3, 3, 3, 3],
    );
    await page.play(7);
    assert.match(page.refusal, /not a card/);
  });

  it('goes up a step for a clean solution, down one for any number of slips, and saves no game', async () => {
    const store = storeInMemory();
    let page = await open({ kind: 'ladder', game: TRIOS }, { store });
    const steps = [];
    const next = async () => {
      await page.send({ type: 'nextPuzzle' });
      steps.push(Number(page.shown.seed.split(':')[1]));
    };
    for (let count = 0; count < 3; count++) await page.solve().then(next);
    assert.equal(page.shown.puzzle.heading, 'Difficulty 2 of 5');
    await next();

    await page.play(page.solution().wrong);
    page = await page.reload();
    await page.play(page.solution().wrong);
    await page.solve().then(next);

    await page.solve();
    page = await page.reload();
    await page.send({ type: 'restartPuzzle' });
    await page.solve().then(next);

    await page.send({ type: 'showSolution' });
    assert.equal(page.shown.puzzle.outcome, 'shown');
    await next();
    assert.deepEqual(steps, [2, 3, 4, 4, 3, 4, 3]);
    assert.equal(await store.puzzles.stepIn(PAIRS), 1);
    assert.deepEqual(await store.list(), []);
  });

  it('goes on at the same card after a reload, or when it is asked for again', async () => {
    const request = { kind: 'ladder', game: PAIRS, seed: 'tea:7' };
    const first = await open(request);
    await first.play(first.solution().moves[0]);
    first.table.ask({ kind: 'ladder', game: PAIRS });
    const page = await first.reload();
    assert.deepEqual(page.shown.board.seats, first.shown.board.seats);
    assert.equal(page.shown.board.seats[0].cardCount, 4);
    await page.solve(1);
  });

  it('notes the daily puzzle for every window once it is solved, not once it is shown', async () => {
    const root = folderWith({});
    let changes = 0;
    const store = storeIn(root, { onChange: () => changes++ });
    const isSolved = (day) =>
      storeIn(root).puzzles.isDailySolved(dayOf(new Date(2027, 0, day, 12)));
    const page = await open({ kind: 'daily', day: '2027-01-02' }, { store });
    assert.equal(page.shown.seed, dailyPuzzleOf('2027-01-02').seed);
    await page.send({ type: 'showSolution' });
    await page.send({ type: 'restartPuzzle' });
    assert.equal(await isSolved(2), false);
    await page.solve();
    await until(() => changes === 1);
    assert.deepEqual([await isSolved(2), await isSolved(3)], [true, false]);
  });

  it('starts afresh from a damaged note of progress, and plays on when none can be written', async () => {
    const root = folderWith({});
    mkdirSync(join(root, 'puzzles'));
    for (const text of ['', '{"step":', '{"step":99}', '{"step":"4"}', 'null']) {
      writeFileSync(join(root, 'puzzles', `step-${TRIOS}.json`), text);
      assert.equal(await storeIn(root).puzzles.stepIn(TRIOS), 1);
    }
    const failures = [];
    const page = await open(
      { kind: 'ladder', game: TRIOS },
      {
        store: storeIn(folderWith({ puzzles: '' })),
        onSaveFailure: (error) => failures.push(error),
      },
    );
    await page.solve();
    await page.send({ type: 'nextPuzzle' });
    assert.deepEqual([failures.length, page.shown.board.mayMove], [1, true]);
  });
});

const cardsIn = ({ hands, toPlay, trick }) => legalCards(hands[toPlay], trick);

/** A game after some first legal moves. The first move is the human's, and is free. */
function gameOf(game, first, movesIn, count) {
  let state = first;
  for (let move = 0; move < count; move++) state = game.play(state, movesIn(state)[0]);
  return { game, state, movesIn };
}
const players = ['human', 'smart', 'smart', 'smart'];
const DECK = ['1234', '2345', '3456', '4567'].map((values) => trios.card(values));
const GAMES = [
  gameOf(whist, start({ players, leader: 0, showHands: true }), cardsIn, 20),
  gameOf(partnershipWhist, startPairs({ players, dealer: 3 }), cardsIn, 20),
  gameOf(threeTrios, trios.start(['CCC'], DECK), trios.legalMoves, 3),
];

describe('Learning from mistakes', () => {
  it('gives no reason that is about another move than the answer', async () => {
    const [played] = GAMES;
    const store = storeInMemory();
    const [, answer] = played.movesIn(historyOf(whist, played.state)[0]);
    await keepMistakes(store, played, [
      { move: 0, chanceLoss: 1, reason: 'The ace would win.', alsoGood: [answer] },
    ]);
    const page = await open(MISTAKES, { store });
    await page.play(answer);
    assert.match(page.shown.puzzle.comment, /^\S+ is better than \S+\.$/);
  });

  for (const played of GAMES) {
    it(`sets a move of ${played.game.title} as its seat saw it, and gives the reason only afterwards`, async () => {
      const store = storeInMemory();
      const reason = 'It was too high.';
      const { judgements } = await keepMistakes(store, played, [
        { move: 0, chanceLoss: 1, reason },
      ]);
      const page = await open(MISTAKES, { store });
      await page.play(judgements[0].played);
      assert.match(page.refusal, /is what you played in the game/);
      await page.play(played.movesIn(historyOf(played.game, played.state)[0])[1]);
      assert.match(page.refusal, /is a mistake too/);
      assert.ok(!JSON.stringify(page.messages).includes(reason));
      await page.play(judgements[0].best);
      assert.ok(page.shown.puzzle.comment.endsWith(reason));

      if (played.game.setup.hasOpenHands) return;
      const hidden = historyOf(played.game, played.state)[0].hands.slice(1).flat();
      const sent = JSON.stringify(page.messages);
      assert.deepEqual(
        hidden.filter((card) => sent.includes(`"${card}"`) && card !== page.shown.board.turnUp),
        [],
      );
    });
  }

  it('sets the worst first, and one that was got wrong again after the others, until it is right', async () => {
    const store = storeInMemory();
    const best = {};
    for (const [place, played] of GAMES.entries()) {
      const chanceLoss = [0.2, 0.3, 0.1][place];
      const { judgements } = await keepMistakes(store, played, [{ move: 0, chanceLoss }]);
      best[played.game.id] = judgements[0].best;
    }
    let page = await open(MISTAKES, { store });
    const order = [];
    for (const isRight of [false, true, true, false]) {
      const { game } = page.shown.board;
      order.push(game);
      await (isRight ? page.play(best[game]) : page.send({ type: 'showSolution' }));
      page = await page.reload();
      assert.equal(page.shown.board.game, game);
      await page.send({ type: 'nextPuzzle' });
    }
    assert.deepEqual(order, [PAIRS, whist.id, TRIOS, PAIRS]);
    assert.equal(page.notice.action, 'Try it again');
    await page.send({ type: 'act' });
    await page.play(best[PAIRS]);
    await page.send({ type: 'nextPuzzle' });
    assert.match(page.notice.paragraphs[0], /put right 3 mistakes/);
  });

  it('says what to do when there are none, and follows the games as they come and go', async () => {
    const root = folderWith({});
    const store = storeIn(root);
    const page = await open(MISTAKES, { store });
    assert.match(page.notice.paragraphs.join(' '), /no mistakes .* Finish a game/);
    const mistakes = [{ move: 0, chanceLoss: 1 }];
    const { gameId, judgements } = await keepMistakes(store, GAMES[0], mistakes);
    await page.after(() => page.table.refresh());
    await page.play(judgements[0].played);
    await until(async () => 0 in (await store.puzzles.mistakesDueIn(gameId)));

    await storeIn(root).delete([gameId]);
    await page.table.refresh();
    assert.match(page.notice.paragraphs[0], /no mistakes/);
    assert.deepEqual(readdirSync(join(root, 'puzzles')), []);
  });
});
