import type { CreateTriosPlayer } from '../player.ts';
import { solve } from '../search/solve.ts';

/** Makes the best move that search finds: a perfect one on a 3×3 grid and near the end. */
export const createExpert: CreateTriosPlayer = ({ seat, rules }) => ({
  choose: (view) => solve(view, seat, rules).move,
});
