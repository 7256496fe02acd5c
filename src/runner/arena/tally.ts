import type { GameRecord } from '../../engine/record.ts';
import type { GameTypes } from '../../engine/game.ts';

/** Six blocks that all go one way are the fewest that chance gives less than one time in twenty. */
export const FEWEST_BLOCKS_FOR_A_VERDICT = 6;
const MOST_LOSSES_KEPT = 20;

/** One entrant's totals. */
export interface EntrantTally {
  wins: number;
  /** The sum over blocks of the square of the block's wins, from which the variance follows. */
  winsSquared: number;
  points: number;
  moves: number;
  milliseconds: number;
  faults: number;
  firstFault?: { readonly game: number; readonly reason: string };
}

/** A game that the first entrant did not win. */
export interface Loss {
  /** Counts from 1. */
  readonly game: number;
  readonly seat: GameTypes['seat'];
  readonly record: GameRecord<GameTypes>;
}

/** Totals over whole blocks. But for the times they are integers, so any order gives the same sums. */
export interface Tally {
  blocks: number;
  draws: number;
  /** The sum over blocks of the square of the first entrant's wins less the second's. */
  leadSquared: number;
  readonly entrants: EntrantTally[];
  /** The earliest few. */
  losses: Loss[];
}

/** The tally of no games. */
export function emptyTally(entrantCount: number): Tally {
  const entrant = (): EntrantTally => ({
    wins: 0,
    winsSquared: 0,
    points: 0,
    moves: 0,
    milliseconds: 0,
    faults: 0,
  });
  return {
    blocks: 0,
    draws: 0,
    leadSquared: 0,
    entrants: Array.from({ length: entrantCount }, entrant),
    losses: [],
  };
}

/** Whether a tally has room for a loss later than those that it holds. */
export function wantsLosses(tally: Tally): boolean {
  return tally.losses.length < MOST_LOSSES_KEPT;
}

/** Adds one tally to another. */
export function addTally(total: Tally, part: Tally): void {
  for (const key of ['blocks', 'draws', 'leadSquared'] as const) total[key] += part[key];
  total.losses = [...total.losses, ...part.losses]
    .sort((a, b) => a.game - b.game)
    .slice(0, MOST_LOSSES_KEPT);
  part.entrants.forEach((more, index) => {
    const entrant = total.entrants[index] as EntrantTally;
    for (const key of ['wins', 'winsSquared', 'points', 'moves', 'milliseconds', 'faults'] as const)
      entrant[key] += more[key];
    if ((more.firstFault?.game ?? Infinity) < (entrant.firstFault?.game ?? Infinity))
      entrant.firstFault = more.firstFault;
  });
}
