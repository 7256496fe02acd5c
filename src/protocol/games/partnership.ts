import type { DealScore } from '../../engine/partnership/scoring.ts';
import type { Pair } from '../../engine/partnership/sides.ts';
import type { BySeat } from '../../engine/tricks/seat.ts';
import type { TrickBoard } from './tricks.ts';

/** What one page may see of Partnership Whist. In its lists by seat, partners have the same number. */
export interface PartnershipBoard extends TrickBoard {
  /** The score that wins a game, or null when a number of deals is played. */
  readonly winningScore: number | null;
  readonly dealCount: number | null;
  /** Whether the deals are the boards of a file. */
  readonly hasBoards: boolean;
  readonly hasHonours: boolean;
  /** Whether only a deal's last tricks are played, as in a puzzle, so that nothing is scored. */
  readonly isEnding: boolean;
  /** The side of the people at the table, if they are all on one. */
  readonly ourSide: Pair | null;
  readonly sideTricks: BySeat<number>;
  readonly scores: BySeat<number>;
  /** The games won, in a rubber. */
  readonly games: BySeat<number> | null;
  /** What each finished deal scored. */
  readonly results: readonly DealScore[];
  /** What this deal scored, once it is finished. */
  readonly summary: DealScore | null;
}
