import assert from 'node:assert/strict';
import { writeFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { definitionOf, GAME_IDS } from '../../src/engine/games.ts';
import { partnershipAdviser } from '../../src/engine/partnership/definition.ts';
import { CONVENTIONS } from '../../src/engine/partnership/players/conventions.ts';
import { isSameMove } from '../../src/engine/play/judgement.ts';
import { historyOf, sideOf } from '../../src/engine/play/rules.ts';
import { memoryThrough, sightOf } from '../../src/engine/tricks/hints.ts';
import { reasonFor } from '../../src/engine/tricks/reasons/find.ts';
import * as german from '../../src/engine/german/reasons/wording.ts';
import * as ohHell from '../../src/engine/ohHell/reasons/wording.ts';
import * as tricks from '../../src/engine/tricks/reasons/wording.ts';
import * as trios from '../../src/engine/trios/reasons/wording.ts';
import { faultInHands } from '../../src/engine/tricks/rules.ts';
import { VARIANTS } from '../../src/engine/trios/variants.ts';
import { whistAdviser } from '../../src/engine/whist/definition.ts';
import { lessonOn, lessonsOf } from '../../src/table/lessons/course.ts';
import { folderWith } from '../support/cli.ts';
import { closePuzzles, openPuzzle } from '../support/puzzlePage.ts';
import { storeIn, storeInMemory } from '../support/store.ts';

const PLACES = GAME_IDS.flatMap((game) =>
  lessonsOf(game).flatMap(({ steps }, lesson) =>
    steps.map((data, step) => ({ game, lesson, step, data })),
  ),
);
const STEPS = [...new Set(PLACES.map(({ data }) => data))];

/** A step's position, with its legal moves parted into those that it accepts and the others. */
function caseOf(step) {
  const { game, state } = step.start();
  const legal = game.legalMoves(state);
  const isRight = (move) => step.accepts?.some((each) => isSameMove(each, move)) ?? true;
  const endAfter = (move) => {
    let now = game.play(state, move);
    for (
      let made = 0, reply;
      (reply = step.reply?.({ game, state: now }, made)) !== undefined;
      made++
    ) {
      assert.notEqual(game.seatToMove(now), game.seatToMove(state));
      assert.deepEqual(game.judge(now, reply), { move: reply });
      now = game.play(now, reply);
    }
    return now;
  };
  const right = legal.filter(isRight);
  return {
    step,
    game,
    state,
    legal,
    right,
    wrong: legal.filter((move) => !isRight(move)),
    endAfter,
    end: endAfter(right[0]),
  };
}

const memoryAt = ({ game, state }) =>
  [...memoryThrough(game.id === 'whist' ? whistAdviser : partnershipAdviser, state, 0)].pop()[1];
const isOurs = (game, { step }) => sideOf(game, 0).includes(step.trick.winner);

// The claims that a step can make.
const exactly = (holds) => (each) =>
  assert.deepEqual(
    each.right,
    each.legal.filter((move) => holds(each, move)),
  );
const anyLegal = exactly(() => true);
const wins = exactly(({ game, state }, move) => isOurs(game, game.play(state, move)));
const loses = exactly(({ game, state }, move) => !isOurs(game, game.play(state, move)));
const takenBy =
  (seat) =>
  ({ end }) =>
    assert.equal(end.step.trick.winner, seat);
const scores =
  (expected) =>
  ({ end }) =>
    assert.deepEqual(end.scores, expected);
const winner =
  (seat) =>
  ({ game, end }) =>
    assert.equal(game.winner(end), seat);
const flips = (count) => (each) => {
  exactly(({ game, state }, move) => game.play(state, move).lastFlips.length === count)(each);
  assert.equal(each.end.lastFlips.length, count);
};
const ruleNeeded = (each) => {
  const plain = { ...each.state, settings: { rules: [] } };
  assert.deepEqual(
    [each.state.settings.rules, each.game.play(plain, each.right[0]).lastFlips],
    [[each.step.id], []],
  );
};
const unflippable = exactly(({ game, state }, move) => {
  const after = game.play(state, move);
  return game.legalMoves(after).every((reply) => game.play(after, reply).lastFlips.length === 0);
});
/** A review would name the step's first heading for one of the other cards. */
const reviewAgrees = (each) => {
  const sight = sightOf(each.game, memoryAt(each));
  const headings = each.wrong.map(
    (card) => tricks.explainCard(reasonFor(sight, each.right[0], card), each.state).reasonKind,
  );
  assert.ok(headings.includes(each.step.teaches[0]), String(headings));
};
const smartAgrees = (each) => {
  const player = each.game.npcs.smart({ seat: 0, rules: each.game.rules(each.state) });
  for (const earlier of historyOf(each.game, each.state))
    for (const event of each.game.events(earlier, 0)) player.observe(event);
  assert.ok(each.right.includes(player.choose(each.game.view(each.state, 0))));
};
const convention = (each) => {
  const { words, asked } = partnershipAdviser.conventionAt(memoryAt(each));
  assert.equal(words, CONVENTIONS[each.step.id]);
  assert.ok(each.right.every((card) => asked.includes(card)));
  smartAgrees(each);
};
const hintAgrees = ({ game, state, right }) =>
  assert.deepEqual([definitionOf(game.id).advise(state).best], right);
const best = (value) => (each) => {
  const { moves } = definitionOf(each.game.id).hindsight.solve(each.state);
  exactly((_, move) => moves.some((one) => one.value === value && isSameMove(one.move, move)))(
    each,
  );
  assert.equal(moves[0].value, value);
};

const CLAIMS = {
  'highest-wins': [wins],
  'follow-suit': [anyLegal, takenBy(2)],
  discard: [reviewAgrees, takenBy(2)],
  trump: [wins, reviewAgrees],
  overtrump: [wins],
  'follow-before-trump': [anyLegal, takenBy(1)],
  'whist-score': [winner(0), hintAgrees],
  'win-cheaply': [reviewAgrees, takenBy(0)],
  'cash-a-winner': [reviewAgrees, takenBy(0)],
  'note-a-void': [reviewAgrees, takenBy(0)],
  'guard-a-king': [reviewAgrees, takenBy(1)],
  'lead-from-a-run': [reviewAgrees, takenBy(1)],
  'lead-a-lone-card': [reviewAgrees],
  partners: [reviewAgrees, takenBy(2)],
  'turn-up': [
    anyLegal,
    ({ state }) => assert.deepEqual([state.deal.turnUp, state.deal.dealer], ['8D', 3]),
  ],
  'odd-tricks': [
    wins,
    scores([2, 0, 2, 0]),
    ({ state }) => assert.equal(state.settings.winningScore, 5),
  ],
  ...Object.fromEntries(Object.keys(CONVENTIONS).map((id) => [id, [convention]])),
  secondLow: [convention, takenBy(2)],
  thirdHigh: [convention, takenBy(0)],
  'save-a-trump': [smartAgrees, reviewAgrees, takenBy(2)],
  'draw-trumps': [best(4)],
  'draw-the-last-trump': [best(3)],
  finesse: [best(2), takenBy(0)],
  'lead-towards': [best(2), takenBy(2)],
  bid: [hintAgrees],
  'count-small-trumps': [hintAgrees],
  'make-the-bid': [wins],
  'lose-on-purpose': [loses],
  hook: [hintAgrees, ({ legal }) => assert.deepEqual(legal, [0, 2])],
  'oh-hell-score': [scores([11, 0, 10, 10]), winner(0)],
  'count-aces': [hintAgrees],
  'count-trumps': [hintAgrees],
  'count-one-card': [hintAgrees],
  'shed-a-high-card': [hintAgrees, takenBy(1)],
  'spoil-a-bid': [loses, hintAgrees, takenBy(1)],
  'win-the-prize': [wins, ({ end }) => assert.ok(end.hands[0].includes('AH'))],
  'lose-the-prize': [loses, ({ end }) => assert.ok(end.hands[1].includes('2D'))],
  'second-stage': [best(1), scores([7, 5])],
  place: [anyLegal],
  battle: [flips(1)],
  ace: [flips(1)],
  combo: [flips(2), ({ end }) => assert.equal(end.lastFlips[1].cause, 'combo')],
  'trios-score': [scores({ red: 3, blue: 1 }), winner('red')],
  'hide-a-weak-side': [unflippable],
  'flip-back': [best(2)],
  reverse: [flips(1), ruleNeeded],
  'fallen-ace': [flips(1), ruleNeeded],
  same: [flips(2), ruleNeeded],
  plus: [flips(2), ruleNeeded],
};

describe('A lesson', () => {
  afterEach(closePuzzles);

  for (const step of STEPS) {
    it(`is right in its step ${step.id}`, () => {
      const each = caseOf(step);
      const { game, state, right, wrong, endAfter } = each;
      historyOf(game, state)
        .slice(0, -1)
        .forEach((earlier, number) => {
          const move = game.moves(state)[number];
          assert.deepEqual(game.judge(earlier, move), { move });
        });
      if (state.deal) assert.equal(faultInHands(state.deal.hands), undefined);
      assert.equal(game.occupant(state, game.seatToMove(state)).type, 'human');
      assert.equal(right.length, step.accepts?.length ?? right.length);
      assert.equal(wrong.length > 0, step.wrong !== undefined);
      right.forEach(endAfter);
      for (const claim of CLAIMS[step.id]) claim(each);
      if (/\bbest\b/.test(step.say + step.after)) {
        const { moves } = definitionOf(game.id).hindsight.solve(state);
        best(moves[0].value)(each);
      }
      assert.doesNotMatch(step.say, /[.!?] /, 'It is one sentence.');
    });
  }

  it('has steps of its own names, and there is one for each convention and variant', () => {
    const ids = STEPS.map(({ id }) => id.toLowerCase());
    assert.equal(new Set(ids).size, ids.length);
    assert.deepEqual(STEPS.map(({ id }) => id).sort(), Object.keys(CLAIMS).sort());
    for (const id of [...Object.keys(CONVENTIONS), ...VARIANTS]) assert.ok(CLAIMS[id], id);
  });

  for (const game of GAME_IDS) {
    it(`of ${game} is played at the table, answers a wrong move, and ends in a game`, async () => {
      const games = [];
      const store = storeInMemory();
      for (const [lesson, { steps }] of lessonsOf(game).entries()) {
        const page = await openPuzzle({ kind: 'lesson', game, lesson }, { store });
        for (const step of steps) {
          const { right, wrong } = caseOf(step);
          assert.equal(page.shown.puzzle.goal, step.say);
          if (wrong.length > 0) {
            await page.play(wrong[0]);
            assert.equal(page.refusal, `${step.wrong} Try again.`);
          }
          await page.play(right.at(-1));
          assert.deepEqual(
            [page.shown.puzzle.outcome, page.shown.puzzle.comment],
            ['solved', step.after],
          );
          await page.send({ type: 'nextPuzzle' });
        }
        games.push(...page.games);
      }
      const further = lessonsOf(game).length > 1 ? [{ kind: 'game', game }] : [];
      assert.deepEqual(games, [{ kind: 'game', game, level: 1 }, ...further]);
    });
  }

  it('starts one game, even if its last button is pressed again before its page closes', async () => {
    const step = lessonsOf('whist')[0].steps.length - 1;
    const page = await openPuzzle({ kind: 'lesson', game: 'whist', lesson: 0, step });
    await page.send({ type: 'nextPuzzle' });
    page.table.receive({ type: 'nextPuzzle', turn: page.shown.turn });
    assert.equal(page.games.length, 1);
  });

  it('is taken up at the first step not done, in whichever game the others were', async () => {
    const folder = folderWith({});
    mkdirSync(join(folder, 'puzzles'));
    // As the first release with lessons stores them.
    for (const id of ['highest-wins', 'follow-suit'])
      writeFileSync(join(folder, 'puzzles', `lesson-${id}.json`), '{"format":1}\n');
    const store = storeIn(folder);
    const first = await openPuzzle({ kind: 'lesson', game: 'whist', lesson: 0 }, { store });
    assert.equal(first.shown.puzzle.heading, 'Whist: the rules, step 3 of 7');
    await first.play('3D');
    await first.send({ type: 'nextPuzzle' });
    const second = await openPuzzle(
      { kind: 'lesson', game: 'oh-hell', lesson: 0 },
      { store: storeIn(folder) },
    );
    assert.equal(second.shown.puzzle.heading, 'Oh Hell: the rules, step 4 of 12, shown in Whist');
  });

  it('that does not exist is said not to', async () => {
    for (const place of [
      { game: 'whist', lesson: 9 },
      { game: 'constructor', lesson: 0 },
    ]) {
      const page = await openPuzzle({ kind: 'lesson', ...place });
      assert.deepEqual(page.notice.paragraphs, ['There is no such lesson.']);
    }
  });

  it('of the rules takes under five minutes, at 180 words a minute and ten seconds a move', () => {
    for (const game of GAME_IDS) {
      const [{ steps }] = lessonsOf(game);
      const words = steps.flatMap(({ say, after }) => `${say} ${after}`.split(' ')).length;
      assert.ok(words / 180 + steps.length / 6 < 5, `${game}: ${words} words`);
    }
  });

  it('teaches every heading that a review can give, and no other', () => {
    const headings = [tricks, trios, ohHell, german].flatMap(({ HEADINGS }) =>
      Object.values(HEADINGS),
    );
    assert.deepEqual(new Set(STEPS.flatMap(({ teaches = [] }) => teaches)), new Set(headings));
  });

  it("is found for a review's heading, in the game's own lessons first", () => {
    assert.deepEqual(lessonOn('Passing up a trick', 'partnership-whist'), {
      place: { game: 'partnership-whist', lesson: 0, step: 3 },
      title: 'The rules',
    });
    assert.equal(lessonOn('Not drawing trumps', 'whist').title, 'Drawing trumps');
    assert.equal(lessonOn(null, 'whist'), null);
  });
});
