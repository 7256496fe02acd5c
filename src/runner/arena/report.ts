import jStat from 'jstat';
import type { Position } from '../../engine/games.ts';
import { FEWEST_BLOCKS_FOR_A_VERDICT, type Tally } from './tally.ts';

const NORMAL_QUANTILE = 1.959964;

/** A 95% interval. */
export type Interval = readonly [low: number, high: number];

/** How one entrant did. */
export interface EntrantReport {
  readonly player: string;
  readonly wins: number;
  readonly draws: number;
  readonly winRate: number;
  readonly interval: Interval;
  /** In Three Trios, the mean final score. */
  readonly tricksPerDeal: number;
  readonly msPerMove: number;
  readonly faults: number;
  readonly firstFault?: string;
}

/** The result of an arena, with the entrants in the order given. */
export interface ArenaReport {
  readonly games: number;
  readonly seed: string;
  readonly draws: number;
  /** Set when every block began with the same cards, so that the result holds for those alone. */
  readonly fixedCards?: true;
  readonly entrants: readonly EntrantReport[];
  /** The first entrant's win rate less the second's. */
  readonly difference: {
    readonly winRate: number;
    readonly interval: Interval;
    readonly beyondChance: boolean;
  };
}

/** Works out rates and intervals. Games of one block share their deals, so blocks are the samples. */
export function reportOf({ game, state }: Position, tally: Tally): ArenaReport {
  const { blocks, draws } = tally;
  const size = game.seats.length;
  const games = blocks * size;
  const allPoints = tally.entrants.reduce((total, { points }) => total + points, 0);
  const [first, second] = tally.entrants;
  const lead = (first?.wins ?? 0) - (second?.wins ?? 0);
  const margin = marginOfError(lead, tally.leadSquared, blocks) / size;
  const difference = ratio(lead, games);

  return {
    games,
    seed: state.settings.seed,
    ...(game.fixesCards(state) && { fixedCards: true }),
    draws,
    entrants: tally.entrants.map(
      ({ wins, winsSquared, points, moves, milliseconds, faults, firstFault }, index) => ({
        player: game.occupant(state, game.seats[index] ?? 0).type,
        wins,
        draws,
        winRate: ratio(wins, games),
        interval: intervalOf(
          ratio(wins, games),
          marginOfError(wins, winsSquared, blocks) / size,
          blocks,
        ),
        tricksPerDeal: ratio(points, allPoints) * game.pointsPerDeal(state),
        msPerMove: ratio(milliseconds, moves),
        faults,
        ...(firstFault && { firstFault: `Game ${firstFault.game}: ${firstFault.reason}` }),
      }),
    ),
    difference: {
      winRate: difference,
      interval: [Math.max(-1, difference - margin), Math.min(1, difference + margin)],
      beyondChance:
        !game.fixesCards(state) &&
        blocks >= FEWEST_BLOCKS_FOR_A_VERDICT &&
        Math.abs(difference) > margin,
    },
  };
}

function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

/** Half the width of Student's 95% interval for a mean, from a sum and a sum of squares. */
function marginOfError(sum: number, sumOfSquares: number, count: number): number {
  if (count < 2) return Infinity;
  const variance = (sumOfSquares - sum ** 2 / count) / (count - 1);
  return jStat.studentt.inv(0.975, count - 1) * Math.sqrt(variance / count);
}

function intervalOf(rate: number, margin: number, blocks: number): Interval {
  // Winning every block, or none, shows no spread but proves no certainty: Wilson's bound is used.
  const doubt = NORMAL_QUANTILE ** 2 / (blocks + NORMAL_QUANTILE ** 2);
  if (rate === 0) return [0, doubt];
  if (rate === 1) return [1 - doubt, 1];
  return [Math.max(0, rate - margin), Math.min(1, rate + margin)];
}
