import type { GameInPlay } from '../engine/play/game.ts';
import type { GameRecord } from '../engine/play/record.ts';
import type { GameSeat } from '../engine/play/rules.ts';
import type { Effort } from './entrants.ts';
import type { Sample } from './intervals.ts';

/** Six blocks that all go one way are the fewest that chance gives less than one time in twenty. */
export const FEWEST_BLOCKS_FOR_A_VERDICT = 6;
const MOST_LOSSES_KEPT = 20;
const SUMS = ['points', 'moves', 'milliseconds', 'revokes', 'faults'] as const;

/** One entrant's totals. */
interface EntrantTally extends Effort {
  wins: Sample;
  points: number;
  faults: number;
  firstFault?: { readonly game: number; readonly reason: string };
  /** The earliest few. */
  readonly losses: LostGame[];
}

/** A game that an entrant lost. */
export interface LostGame {
  /** Counts from 1. */
  readonly game: number;
  readonly seat: GameSeat;
  readonly record: GameRecord;
}

/** Totals over a run of whole blocks. Each sample has one value for each block. */
export interface Tally {
  blocks: number;
  draws: number;
  /** The first entrant's wins less the second's. */
  winLeads: Sample;
  /** The same for their final scores. */
  scoreLeads: Sample;
  /** The widest span of any game's final scores and zero. A lead in scores is taken to lie within it. */
  scoreSpan: number;
  readonly entrants: EntrantTally[];
}

const NONE: Sample = { count: 0, sum: 0, sumOfSquares: 0 };

const sampleOf = (value: number): Sample => ({ count: 1, sum: value, sumOfSquares: value ** 2 });

const joined = (one: Sample, other: Sample): Sample => ({
  count: one.count + other.count,
  sum: one.sum + other.sum,
  sumOfSquares: one.sumOfSquares + other.sumOfSquares,
});

/** The tally of no games. */
export function emptyTally(entrantCount: number): Tally {
  const zeros = { points: 0, moves: 0, milliseconds: 0, revokes: 0, faults: 0 };
  const entrants = Array.from({ length: entrantCount }, () => ({
    ...zeros,
    wins: NONE,
    losses: [],
  }));
  return { blocks: 0, draws: 0, winLeads: NONE, scoreLeads: NONE, scoreSpan: 0, entrants };
}

/** Counts the wins and the final scores of a block's games, both by entrant. */
export function countBlock(
  tally: Tally,
  games: readonly { winner: number | 'draw' | null; scores: readonly number[] }[],
): void {
  const winsOf = (who: number | 'draw'): number =>
    games.filter(({ winner }) => winner === who).length;
  const scoreOf = (entrant: number): number =>
    games.reduce((sum, { scores }) => sum + (scores[entrant] ?? 0), 0);
  tally.blocks++;
  tally.draws += winsOf('draw');
  tally.winLeads = joined(tally.winLeads, sampleOf(winsOf(0) - winsOf(1)));
  tally.scoreLeads = joined(tally.scoreLeads, sampleOf(scoreOf(0) - scoreOf(1)));
  for (const { scores } of games)
    tally.scoreSpan = Math.max(tally.scoreSpan, Math.max(0, ...scores) - Math.min(0, ...scores));
  for (const [entrant, totals] of tally.entrants.entries())
    totals.wins = joined(totals.wins, sampleOf(winsOf(entrant)));
}

/** Whether an entrant's totals have room for a loss later than those that they hold. */
export function wantsLosses({ losses }: EntrantTally): boolean {
  return losses.length < MOST_LOSSES_KEPT;
}

/** Whether a fault has cut any game short. */
export function hasFaults({ entrants }: Tally): boolean {
  return entrants.some(({ faults }) => faults > 0);
}

/** Adds to a tally that of the blocks that follow it. */
export function addTally(total: Tally, next: Tally): void {
  for (const key of ['blocks', 'draws'] as const) total[key] += next[key];
  for (const key of ['winLeads', 'scoreLeads'] as const) total[key] = joined(total[key], next[key]);
  total.scoreSpan = Math.max(total.scoreSpan, next.scoreSpan);
  next.entrants.forEach((more, index) => {
    const entrant = total.entrants[index] as EntrantTally;
    for (const key of SUMS) entrant[key] += more[key];
    entrant.wins = joined(entrant.wins, more.wins);
    entrant.firstFault ??= more.firstFault;
    entrant.losses.push(...more.losses.slice(0, MOST_LOSSES_KEPT - entrant.losses.length));
  });
}

/** How the first entrant compares with the second. */
export type Verdict = 'better' | 'worse' | 'same' | 'undecided';

/** Where an arena that plays until it is sure gives up, unless it is told otherwise. */
export const MOST_GAMES_UNTIL_SURE = 100_000;
/** The test is made after every so many blocks, so that its result does not depend on the workers. */
export const BLOCKS_BETWEEN_TESTS = 5;
/** The smallest gap that is looked for, in standard deviations of a block's lead. */
export const SMALLEST_GAP = 0.1;
/** The chance of calling equal players different, half of it in each direction. */
const FALSE_ALARMS = 0.05;
/** The chance of calling players the same whom the smallest gap parts. */
const MISSES = 0.05;

/** Wald's sequential probability ratio test on the blocks' leads, against a gap in either direction. */
export function verdictOnLeads({ count, sum, sumOfSquares }: Sample): Verdict {
  const gap = sumOfSquares === 0 ? 0 : sum / Math.sqrt(count * sumOfSquares);
  const logLikelihoodRatio = count * SMALLEST_GAP * (Math.abs(gap) - SMALLEST_GAP / 2);
  if (logLikelihoodRatio >= Math.log(2 / FALSE_ALARMS)) return gap > 0 ? 'better' : 'worse';
  return logLikelihoodRatio <= Math.log(MISSES) ? 'same' : 'undecided';
}

/** An arena's verdict, or undefined while more games could change it. */
export function finalVerdict({ game, state }: GameInPlay, tally: Tally): Verdict | undefined {
  if (hasFaults(tally) || game.setup.fixesCards(state)) return 'undecided';
  const verdict = verdictOnLeads(tally.scoreLeads);
  return verdict === 'undecided' ? undefined : verdict;
}
