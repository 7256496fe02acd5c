import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readRecord, recordText } from '../../src/engine/play/record.ts';
import { costliestFirst } from '../../src/engine/ranking.ts';
import { costOf, reviewMoves } from '../../src/engine/tricks/review.ts';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { reviewTrios } from '../../src/engine/trios/review.ts';
import { placeCard } from '../../src/engine/trios/rules.ts';
import { whistAdviser, whistDefinition } from '../../src/engine/whist/definition.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { folderWith, run } from '../support/cli.ts';
import { itWithCorpus } from '../support/corpus.ts';
import * as trios from '../support/trios.ts';
import { position, statesOf } from '../support/whist.ts';

const { review: reviewWhist, advise: hintFor } = whistDefinition;

// Seat 3 leads the ace of spades, which seat 0 cannot beat, with no spade and no trump.
const HANDS = '..A2.32 32.2.3. 54..4.4 A6..5.5';
const SWAPPED = '..A2.32 32..43. 54.2..4 A6..5.5';
const after = (hands, cards) => position(hands, cards, { leader: 3 });

describe('The review of Whist', () => {
  it('names a master card thrown under a lost trick as the mistake', () => {
    const cwd = folderWith({ 'a.json': recordText(whist, { state: after(HANDS, 'AS AD 2S 4S') }) });
    const [decision, ...others] = run('whist', ['review', 'a.json', '--seat', 0, '--json'], { cwd })
      .json.decisions;
    assert.deepEqual(
      [decision.deal, decision.trick, decision.played, decision.mistake, others],
      [0, 0, 'AD', true, []],
    );
    assert.deepEqual(Object.keys(decision.values).sort(), ['2C', '2D', '3C', 'AD']);
    assert.equal(decision.loss, decision.values[decision.best] - decision.values.AD);
    assert.match(decision.reason, /^No diamond still out could beat the ace of diamonds/);
    const { stdout } = run('whist', ['review', 'a.json'], { cwd });
    assert.match(stdout, /1 mistake\. Accuracy 0%\.\n\nDeal 1, trick 1: A♦ cost/);
    assert.ok(stdout.includes(`was better.\n${decision.reason}\n`));
    assert.match(stdout, /Trumps: hearts\n {2}Trick: .* A♠\.\n {2}Hand: A♦ 2♦ 3♣ 2♣\n/);
  });

  it('calls no card a mistake that is as good as another', () => {
    const [decision] = reviewWhist(position('32... 45... 67... 89...', '3S'), 0);
    assert.deepEqual([decision.loss, decision.mistake], [0, false]);
  });

  it('calls no card a mistake that is sure to win the game', () => {
    for (const card of ['AS', '3S']) {
      const settings = { trump: 'S', leader: 1, winningScore: 1 };
      const state = position('A32...2 .AKQJ.. .T987.. .6543..', `AH TH 6H ${card}`, settings);
      assert.equal([...reviewWhist(state, 0)][0].mistake, false, card);
    }
  });

  it('names the card that risked the game as the mistake, though it takes most tricks', () => {
    const state = position('K2..45.3 .A8.32.2 34..67.4 56..89.5', 'KS 8H', { winningScore: 1 });
    const [decision] = reviewWhist(state, 1);
    const { best, mistake, loss, values, chances, chanceLoss } = decision;
    assert.deepEqual([best, mistake, loss, chances.AH], ['AH', true, 0, 1]);
    assert.deepEqual(Object.keys(chances), Object.keys(values));
    assert.equal(chanceLoss, 1 - chances['8H']);
    assert.equal(costOf(decision), `${Math.round(100 * chanceLoss)}% in winning chances`);
    assert.equal([{ loss: 1, chanceLoss: 0.01 }, decision].sort(costliestFirst)[0], decision);
  });

  itWithCorpus('names the card that threw a game away as the worst mistake', (path) => {
    const record = JSON.parse(readFileSync(path('deals', 'thrown-game.whist.json'), 'utf8'));
    const { state } = readRecord(whist, record, '').value;
    // The last seven tricks only, since the whole game takes many seconds.
    const decisions = [...reviewMoves(whistAdviser, state, 3, 228)];
    const [worst] = decisions.filter(({ mistake }) => mistake).sort(costliestFirst);
    assert.deepEqual([worst.move, worst.played, worst.best], [252, '4C', 'QD']);
  });

  it('marks an off-rule card', () => {
    assert.deepEqual(
      [...reviewWhist(after(HANDS, 'AS 2C 2H'), 1)].map(({ offRule }) => offRule),
      [true],
    );
  });

  it('gives the same values and hints when other seats swap unseen cards', () => {
    assert.deepEqual(
      [...reviewWhist(after(SWAPPED, 'AS AD 2S 4S'), 0)],
      [...reviewWhist(after(HANDS, 'AS AD 2S 4S'), 0)],
    );
    assert.deepEqual(hintFor(after(SWAPPED, 'AS')), hintFor(after(HANDS, 'AS')));
  });

  it('hints at the very card that expert plays', async () => {
    const states = await statesOf({
      players: Array(4).fill('expert'),
      nbStartCards: 7,
      winningScore: 4,
    });
    assert.deepEqual(
      states.slice(0, -1).map((state) => hintFor(state).best),
      states.slice(1).map((state) => state.step.play.card),
    );
  });
});

describe('The solver at work on Three Trios', () => {
  const first = trios.start(
    ['CCC'],
    ['1111', '2222', '9999', '3333'].map((values) => trios.card(values)),
  );
  const blunder = [
    { card: '9999', row: 0, column: 0 },
    { card: '2222', row: 0, column: 1 },
    { card: '1111', row: 0, column: 2 },
  ];

  it('reviews each move exactly, with what it threw away', () => {
    const decisions = [...reviewTrios(blunder.reduce(placeCard, first), 'red')];
    assert.deepEqual(
      decisions.map(({ move, loss, exact }) => [move, loss, exact]),
      [
        [0, 2, true],
        [2, 0, true],
      ],
    );
    assert.equal(decisions[0].best.card, '1111');
  });

  it('prints the review of either player, with the position and the reason', () => {
    const cwd = folderWith({
      'a.json': recordText(threeTrios, { state: blunder.reduce(placeCard, first) }),
    });
    const review = (...flags) => run('three-trios', ['review', 'a.json', ...flags], { cwd });
    const { decisions, accuracy } = review('--seat', 'Red', '--json').json;
    const [{ values, chances, reason }] = decisions;
    assert.deepEqual([values.length, values[0].margin, chances['9999 0 0']], [6, 2, 0.5]);
    assert.match(reason, /^9999 was worth keeping/);
    assert.ok(accuracy < 100);
    const { stdout } = review();
    assert.ok(stdout.startsWith(`Red: 2 cards played, 1 mistake. Accuracy ${accuracy}%.`));
    assert.ok(stdout.includes(reason));
    assert.match(stdout, /Move 1: 9999 at row 0, column 0 cost 2 points and 50%[^]*┌[^]*Blue held/);
    assert.match(review('--seat', 'blue').stdout, /^Blue: 1 card played/);
    const { status, stderr } = review('--seat', 'green');
    assert.deepEqual([status, /red or blue/.test(stderr)], [2, true]);
  });

  it('prints the best move of a record and its margin', () => {
    const cwd = folderWith({
      'start.json': recordText(threeTrios, { state: first }),
      'end.json': recordText(threeTrios, { state: blunder.reduce(placeCard, first) }),
    });
    const { move, margin, exact } = run('three-trios', ['solve', 'start.json', '--json'], {
      cwd,
    }).json;
    assert.deepEqual([move.card, margin, exact], ['1111', 2, true]);
    assert.equal(run('three-trios', ['solve', 'end.json'], { cwd }).status, 2);
  });
});
