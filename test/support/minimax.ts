import assert from 'node:assert/strict';
import { germanWhist } from '../../src/engine/german/game.ts';
import { partnershipWhist } from '../../src/engine/partnership/game.ts';
import { strengthOf, suitOf } from '../../src/engine/tricks/card.ts';
import { legalCards } from '../../src/engine/tricks/trick.ts';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { legalMoves } from './trios.ts';

// Puzzles solved by trying every move under the plain rules, with nothing of the solvers'.

/** In either game, the even seats are the solver's side. */
const ENDING = {
  movesIn: ({ hands, toPlay, trick }) => legalCards(hands[toPlay], trick),
  isOurs: (seat) => seat % 2 === 0,
  outcome({ state: start, goal }, { deal: { tricks } }) {
    const lost = tricks.filter(({ winner }) => winner % 2 === 1).length;
    if (tricks.length - lost >= goal) return true;
    return start.deal.tricks.length + start.hands[0].length - lost < goal ? false : undefined;
  },
  keyOf: ({ hands, trick, toPlay, deal }) =>
    trick.length === 0 &&
    `${hands} ${toPlay} ${deal.tricks.filter((each) => each.winner % 2).length}`,
  // Cards are equals if they are of one suit, and the same cards of other hands are above them.
  nameOf: ({ hands: [, ...others] }, card) =>
    suitOf(card) +
    others
      .flat()
      .filter((each) => suitOf(each) === suitOf(card) && strengthOf(each) > strengthOf(card))
      .length,
};

const PLAIN = {
  [partnershipWhist.id]: ENDING,
  [germanWhist.id]: ENDING,
  [threeTrios.id]: {
    movesIn: legalMoves,
    isOurs: (seat, solver) => seat === solver,
    outcome({ state: start, goal }, state) {
      const winner = threeTrios.winner(state);
      if (winner === null) return undefined;
      return winner === threeTrios.seatToMove(start) || (winner === 'draw' && goal === 0);
    },
    keyOf: () => false,
    nameOf: (_, move) => JSON.stringify(move),
  },
};

/** Whether a puzzle's goal has been reached, or undefined while that is open. */
export const outcomeOf = (game, puzzle, state) => PLAIN[game.id].outcome(puzzle, state);

/** The first moves that reach a puzzle's goal against every defence. */
function answersByMinimax(game, puzzle) {
  const { movesIn, isOurs, outcome, keyOf } = PLAIN[game.id];
  const solver = game.seatToMove(puzzle.state);
  const known = new Map();
  function reachesGoal(state) {
    const settled = outcome(puzzle, state);
    if (settled !== undefined) return settled;
    const key = keyOf(state);
    if (known.has(key)) return known.get(key);
    const works = (move) => reachesGoal(game.play(state, move));
    const moves = movesIn(state);
    const result = isOurs(game.seatToMove(state), solver) ? moves.some(works) : moves.every(works);
    if (key) known.set(key, result);
    return result;
  }
  return movesIn(puzzle.state).filter((move) => reachesGoal(game.play(puzzle.state, move)));
}

/** Fails unless just one move or its equals reach the goal, among three or more. Gives those moves. */
export function proveOneAnswer(game, puzzle) {
  const { movesIn, nameOf } = PLAIN[game.id];
  const count = (moves) => new Set(moves.map((move) => nameOf(puzzle.state, move))).size;
  const answers = answersByMinimax(game, puzzle);
  const { seed } = puzzle.state.settings;
  assert.equal(count(answers), 1, `${seed} has the answers ${JSON.stringify(answers)}`);
  assert.ok(count(movesIn(puzzle.state)) >= 3, `${seed} has too few choices`);
  return answers;
}
