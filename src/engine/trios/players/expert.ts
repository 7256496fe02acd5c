import type { CreateTriosPlayer } from '../player.ts';
import { trickiestBestMove } from '../search/solve.ts';

/** Makes the best move that search finds: a perfect one on a 3×3 grid and near the end. */
export const createExpert: CreateTriosPlayer = ({ seat, rules }) => ({
  choose: (view) => trickiestBestMove(view, seat, rules),
});
