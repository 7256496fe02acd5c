import type { Random } from '../play/player.ts';
import type { Difficulty, PuzzleMaker } from '../play/puzzle.ts';
import { pick } from '../play/random.ts';
import { capitalised } from '../words.ts';
import { flipCounter } from './battle.ts';
import { cardCellCount, freeCells } from './board.ts';
import { VALUES, type TriosCard } from './card.ts';
import { viewOf, type TriosTypes } from './game.ts';
import { bestMove } from './players/simple.ts';
import {
  battlefieldOf,
  colourToMove,
  legalMoves,
  placeCard,
  startTrios,
  type TriosState,
} from './rules.ts';
import { solve } from './search/solve.ts';
import { opponentOf, type Colour } from './seat.ts';
import { triosSettings } from './settings.ts';
import type { Variant } from './variants.ts';

const GRID = ['CCC', 'CCC', 'CCC'];
const NAMES = ['Adder', 'Boar', 'Crab', 'Eel', 'Hare', 'Lynx', 'Moth', 'Newt', 'Otter', 'Rook'];
/** What a card's values may add up to, so that no card is plainly the best. */
const TOTALS = [21, 22, 23];
/** The least margin that wins. */
const WIN = 1;
const DRAW = 0;

/** The empty cells, and the rules of which one set is in force, by difficulty. */
const KINDS: Record<Difficulty, { cells: number; rules: readonly (readonly Variant[])[] }> = {
  1: { cells: 3, rules: [[]] },
  2: { cells: 4, rules: [[]] },
  3: { cells: 5, rules: [[]] },
  4: { cells: 5, rules: [['same'], ['plus'], ['reverse']] },
  5: { cells: 6, rules: [[], ['same'], ['plus'], ['reverse', 'plus'], ['fallen-ace', 'same']] },
};

/** The last moves of games on the classic grid. */
export const TRIOS_PUZZLES: PuzzleMaker<TriosTypes> = {
  isDaily: true,
  candidate(seed, difficulty, random) {
    const { cells, rules } = KINDS[difficulty];
    const movesMade = cardCellCount(GRID) - cells;
    const [red, blue] = movesMade % 2 === 0 ? ['human', 'expert'] : ['expert', 'human'];
    const settings = triosSettings({ seed, red, blue, shuffle: false, rules: pick(rules, random) });
    const deck = NAMES.map((name) => drawCard(name, random));
    let state = startTrios({ settings, grid: GRID, deck });
    while (state.moves.length < movesMade)
      state = placeCard(state, pick(legalMoves(state), random));
    return state;
  },
  valueMoves: (state) =>
    legalMoves(state).map((move) => ({ move, value: -marginOfNext(placeCard(state, move)) })),
  goalFor: (best) => [WIN, DRAW].find((goal) => best >= goal),
  areEquals: () => false,
  simpleMove(state) {
    const field = battlefieldOf(state, moverIn(state));
    return bestMove(freeCells(state.board), state.hands[field.mover], (cell) =>
      flipCounter(field, cell),
    );
  },
  describeGoal: ({ state, goal }) =>
    `${capitalised(moverIn(state))} to play and ${goal === WIN ? 'win' : 'draw'}`,
  describeMiss: ({ state }, margin) =>
    `${capitalised(opponentOf(moverIn(state)))} can force a ${margin === DRAW ? 'draw' : 'win'}`,
};

function drawCard(name: string, random: Random): TriosCard {
  const draw = (): number => pick(VALUES, random);
  for (;;) {
    const card = { name, north: draw(), south: draw(), east: draw(), west: draw() };
    if (TOTALS.includes(card.north + card.south + card.east + card.west)) return card;
  }
}

function moverIn(state: TriosState): Colour {
  return colourToMove(state) as Colour;
}

/** The final margin of the player who is next. Red makes the last move, so at the end that is Blue. */
function marginOfNext(state: TriosState): number {
  const next = colourToMove(state);
  if (next === null) return state.scores.blue - state.scores.red;
  return solve(viewOf(state), next, state.settings.rules).margin;
}
