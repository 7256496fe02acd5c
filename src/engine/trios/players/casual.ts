import { flipCounter } from '../battle.ts';
import { openSides } from '../board.ts';
import type { CreateTriosPlayer } from '../player.ts';
import { ruleSetOf } from '../variants.ts';
import { bestMove } from './bestMove.ts';
import { weaknessUnder } from './weakness.ts';

/** Flips all that it can, with no thought of the reply. Only with nothing to flip does it hide its weak sides. */
export const createCasual: CreateTriosPlayer = ({ seat, rules }) => ({
  choose({ board, hands, free }) {
    const field = { board, mover: seat, rules: ruleSetOf(rules) };
    const weaknessOf = weaknessUnder(rules);
    return bestMove(free, hands[seat], (cell) => {
      const flipsOf = flipCounter(field, cell);
      const sides = openSides(board, cell);
      return (card) => flipsOf(card) || -weaknessOf(card, sides);
    });
  },
});
