import { flipCounter } from '../battle.ts';
import type { CreateTriosPlayer } from '../player.ts';
import { ruleSetOf } from '../variants.ts';
import { bestMove } from './bestMove.ts';

/** Makes the move that flips most cards. */
export const createGreedy: CreateTriosPlayer = ({ seat, rules }) => ({
  choose({ board, hands, free }) {
    const field = { board, mover: seat, rules: ruleSetOf(rules) };
    return bestMove(free, hands[seat], (cell) => flipCounter(field, cell));
  },
});
