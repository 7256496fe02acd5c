import { pick, seededStream } from '../../src/engine/play/random.ts';
import { cardCellCount, freeCells } from '../../src/engine/trios/board.ts';
import { colourToMove, placeCard, startTrios } from '../../src/engine/trios/rules.ts';
import { opponentOf } from '../../src/engine/trios/seat.ts';
import { triosSettings } from '../../src/engine/trios/settings.ts';
import { fc } from './properties.ts';

/** All twelve rule sets. */
export const RULE_SETS = [[], ['reverse'], ['fallen-ace'], ['reverse', 'fallen-ace']].flatMap(
  (comparison) => [[], ['same'], ['plus']].map((capture) => [...comparison, ...capture]),
);

/** A card from its four values, north, south, east and west, such as `543A`. */
export function card(values, name = values) {
  const [north, south, east, west] = [...values].map((value) => parseInt(value, 16));
  return { name, north, south, east, west };
}

/** A board from rows such as `r543A . X b1111`: a red card, an empty cell, a hole, a blue card. */
export function board(...rows) {
  return rows.map((text, row) =>
    text
      .trim()
      .split(/\s+/)
      .map((cell, column) => {
        if (cell === '.' || cell === 'X') return cell === 'X' ? 'hole' : null;
        return {
          owner: cell[0] === 'r' ? 'red' : 'blue',
          card: card(cell.slice(1), `${row},${column}`),
        };
      }),
  );
}

/** A game on a grid, from a deck that is dealt in order. */
export function start(grid, deck, settings = {}) {
  return startTrios({
    grid,
    deck,
    settings: triosSettings({ seed: 'test', shuffle: false, ...settings }),
  });
}

/** An arbitrary game before its first move. Decks of few values make Same, Plus and aces common. */
export const anyGame = fc
  .record({
    rows: fc.integer({ min: 1, max: 4 }),
    columns: fc.integer({ min: 1, max: 5 }),
    values: fc.constantFrom('123456789A', '129A', '1A'),
    rules: fc.constantFrom(...RULE_SETS),
    seed: fc.string(),
  })
  .map(({ rows, columns, values, rules, seed }) => {
    const random = seededStream(seed, 'game');
    const some = (length, letters) =>
      Array.from({ length }, () => pick([...letters], random)).join('');
    const grid = Array.from({ length: rows }, () => some(columns, 'CCCCX'));
    if (cardCellCount(grid) % 2 === 0)
      grid[0] = (grid[0][0] === 'C' ? 'X' : 'C') + grid[0].slice(1);
    const deck = Array.from({ length: rows * columns + 3 }, (_, index) =>
      card(some(4, values), `c${index}`),
    );
    return start(grid, deck, { seed, rules, shuffle: true, red: 'random', blue: 'greedy' });
  });

/** Every legal move, in the order that breaks ties. */
export function legalMoves(state) {
  const hand = state.hands[colourToMove(state)] ?? [];
  return freeCells(state.board).flatMap(([row, column]) =>
    hand.map(({ name }) => ({ card: name, row, column })),
  );
}

/** A player's final margin after best play, by trying everything in the reference engine. */
export function minimax(state, colour) {
  const mover = colourToMove(state);
  if (mover === null) return state.scores[colour] - state.scores[opponentOf(colour)];
  const margins = legalMoves(state).map((move) => minimax(placeCard(state, move), colour));
  return mover === colour ? Math.max(...margins) : Math.min(...margins);
}

/** Every state of a game of random moves, from the start. */
export function statesOf(first) {
  const random = seededStream(first.settings.seed, 'moves');
  const states = [first];
  while (colourToMove(states.at(-1)))
    states.push(placeCard(states.at(-1), pick(legalMoves(states.at(-1)), random)));
  return states;
}

/** A 50×50 grid with one hole, and a last move whose combo crosses the whole of it. */
export function giantCombo() {
  const rows = Array.from({ length: 50 }, () => Array(50).fill('b1991'));
  rows[0][0] = '.';
  rows[49][49] = 'X';
  const attacker = card('AAAA');
  const state = start(['C'], [attacker, card('1111')]);
  return { attacker, state: { ...state, board: board(...rows.map((row) => row.join(' '))) } };
}
