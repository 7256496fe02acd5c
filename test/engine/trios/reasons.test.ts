import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { pick, seededStream } from '../../../src/engine/play/random.ts';
import { likelyMoves } from '../../../src/engine/trios/analysis.ts';
import { freeCells } from '../../../src/engine/trios/board.ts';
import { cellsNamedIn } from '../../../src/engine/trios/moveText.ts';
import { meritsOf, reasonFor } from '../../../src/engine/trios/reasons/find.ts';
import { explainMove, praiseMove } from '../../../src/engine/trios/reasons/wording.ts';
import { reviewTrios } from '../../../src/engine/trios/review.ts';
import { colourToMove, placeCard } from '../../../src/engine/trios/rules.ts';
import { fc } from '../../support/properties.ts';
import { anyGame, legalMoves, statesOf } from '../../support/trios.ts';

// A reason's facts are found again by trying moves under the rules themselves.

const STEPS = { north: [-1, 0], south: [1, 0], east: [0, 1], west: [0, -1] };
const MOST_CELLS_LEFT = 5;

const repliesTo = (state) => legalMoves(state).map((move) => placeCard(state, move));
const flipOf = (state, name) => state.lastFlips.find(({ card }) => card.name === name);
const takes = (state, name) => flipOf(state, name)?.step === 0;

/** Whether a move could come up later in the game, with flips that pass a check. */
function canFollow(state, move, check) {
  return repliesTo(state).some((next) => {
    const last = next.moves.at(-1);
    if (last.card !== move.card) return canFollow(next, move, check);
    return last.row === move.row && last.column === move.column && check(next);
  });
}

const flipsAsSaid = (state, { flips }) => isDeepStrictEqual(state.lastFlips, flips);

function isOpen(played, { card, side, attackers, rule, reply }) {
  if (rule) return flipOf(placeCard(played, reply), card.name).cause === rule;
  const row = played.board.findIndex((cells) => cells.some((cell) => cell?.card === card));
  const column = played.board[row].findIndex((cell) => cell?.card === card);
  const from = { row: row + STEPS[side][0], column: column + STEPS[side][1] };
  const able = played.hands[colourToMove(played)].filter(({ name }) =>
    takes(placeCard(played, { card: name, ...from }), card.name),
  );
  return played.board[from.row][from.column] === null && attackers > 0 && attackers === able.length;
}

/** Each kind's claim, of the states after the two moves. */
const CLAIMS = {
  comboAllowed: ({ opening, reply }, { played }) =>
    isOpen(played, opening) && flipsAsSaid(placeCard(played, reply.move), reply),
  missedFlips: (facts, { played, better }) =>
    flipsAsSaid(better, facts.better) &&
    facts.flipped === played.lastFlips.length &&
    facts.flipped < better.lastFlips.length,
  sideLeftOpen: ({ opening }, { played }) => isOpen(played, opening),
  noWayBack: ({ opening, answer }, { played, better }) =>
    isOpen(played, opening) &&
    repliesTo(better).some(
      (reply) =>
        reply.board[answer.row][answer.column] === null &&
        reply.lastFlips.some(({ card }) => flipOf(placeCard(reply, answer), card.name)),
    ),
  cardSpent: ({ later }, { played, better }) =>
    played.moves.at(-1).card === later.move.card &&
    canFollow(better, later.move, (next) => flipsAsSaid(next, later)),
  missedFollowUp: ({ reply, answer }, { better }) =>
    flipsAsSaid(placeCard(placeCard(better, reply), answer.move), answer),
  lateLoss: (facts, { played }) =>
    canFollow(played, facts.loss, (next) => flipOf(next, facts.played.card)),
};

/** The last few positions of any game, under any rules, each with two moves. */
const anyChoices = anyGame.map((first) => {
  const random = seededStream(first.settings.seed, 'choice');
  return statesOf(first)
    .filter((state) => colourToMove(state) && freeCells(state.board).length <= MOST_CELLS_LEFT)
    .map((state) => [state, pick(legalMoves(state), random), pick(legalMoves(state), random)]);
});

describe('Reasons in Three Trios', () => {
  it('call a card worth keeping only if it had no good cell', () => {
    let met = 0;
    fc.assertAll(
      fc.property(anyChoices, (choices) => {
        for (const [state, , played] of choices) {
          const [{ reason, values }] = reviewTrios(
            placeCard(state, played),
            colourToMove(state),
            true,
          );
          if (!reason?.includes('worth keeping')) continue;
          met++;
          assert.ok(values.find(({ move }) => move.card === played.card).margin < values[0].margin);
        }
      }),
      { numRuns: 200 },
    );
    assert.ok(met > 0);
  });

  it('state only what is true under the rules in force, and each kind is met', () => {
    const unmet = new Set(Object.keys(CLAIMS));
    fc.assertAll(
      fc.property(anyChoices, (choices) => {
        for (const [state, better, played] of choices) {
          const lines = [better, played].map((move) => likelyMoves(state, move, Infinity));
          const reason = reasonFor(state, ...lines, [better]);
          if (!reason) continue;
          const after = { played: placeCard(state, played), better: placeCard(state, better) };
          const said = explainMove(reason, colourToMove(state)).reason;
          assert.ok(CLAIMS[reason.kind](reason, after), said);
          assert.match(said, /^(?!.*undefined).*\.$/);
          if (reason.opening) {
            const { card, cell } = reason.opening;
            assert.equal(after.played.board[cell[0]][cell[1]].card, card);
            assert.ok(said.includes(`${card.name} at row ${cell[0]}, column ${cell[1]}`), said);
          }
          assert.notDeepEqual(cellsNamedIn(said), [], said);
          unmet.delete(reason.kind);
        }
      }),
      { numRuns: 120 },
    );
    assert.deepEqual([...unmet], []);
  });

  it('praise a hint only for what it does', () =>
    fc.assertAll(
      fc.property(anyChoices, (choices) => {
        for (const [state, move] of choices) {
          const merits = meritsOf(state, move);
          const merit = praiseMove(merits, colourToMove(state));
          const { flips, covers, closed, safe } = Object.fromEntries(
            merits.map((each) => [each.kind, each]),
          );
          const after = placeCard(state, move);
          assert.equal(flips?.flips.length ?? 0, after.lastFlips.length);
          const isSafe = !repliesTo(after).some((reply) => takes(reply, move.card));
          assert.equal(Boolean(closed ?? safe), isSafe && colourToMove(after) !== null, merit);
          if (!covers) continue;
          // The other player to move, in the same position.
          const passed = { ...state, hands: after.hands };
          const attacks = legalMoves(passed).map(({ card }) =>
            placeCard(passed, { ...move, card }),
          );
          assert.ok(
            attacks.some((attack) => takes(attack, covers.card.name)),
            merit,
          );
        }
      }),
    ));
});
