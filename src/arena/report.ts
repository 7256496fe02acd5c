import type { GameInPlay } from '../engine/play/game.ts';
import { intervalOfMean, type Interval, type Sample } from './intervals.ts';
import { entrantsOf, nameOfEntrant } from './seating.ts';
import { FEWEST_BLOCKS_FOR_A_VERDICT, hasFaults, type Tally, type Verdict } from './tally.ts';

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
  /** Cards that did not follow suit when they could. */
  readonly revokes: number;
  readonly faults: number;
  readonly firstFault?: string;
  /** The number of the first fault's game, from 1. */
  readonly firstFaultGame?: number;
}

/** How sure a gap between two entrants is. */
interface Certainty {
  readonly interval: Interval;
  readonly beyondChance: boolean;
}

/** The result of an arena, with the entrants in the order given. */
export interface ArenaReport {
  readonly games: number;
  readonly seed: string;
  readonly draws: number;
  /** Set when every block began with the same cards, so that the result holds for those alone. */
  readonly fixedCards?: true;
  /** Set when the run was stopped before all its games were played. */
  readonly cancelled?: true;
  readonly entrants: readonly EntrantReport[];
  /** The first entrant's win rate less the second's. */
  readonly difference: Certainty & {
    readonly winRate: number;
    /** The same for their mean final scores. */
    readonly score: Certainty & { readonly gap: number };
  };
  /** Set when the arena was to play until it was sure. */
  readonly verdict?: Verdict;
}

/** Works out rates and intervals. Games of one block share their deals, so blocks are the samples. */
export function reportOf(arena: GameInPlay, tally: Tally): ArenaReport {
  const { game, state } = arena;
  const { blocks, draws, winLeads, scoreLeads, scoreSpan } = tally;
  const players = entrantsOf(arena).map(nameOfEntrant);
  const size = players.length;
  const games = blocks * size;
  const intervalPerGame = (sample: Sample, least: number, most: number): Interval => {
    const [low, high] = intervalOfMean(sample, [least * size, most * size]);
    return [low / size, high / size];
  };
  const allPoints = tally.entrants.reduce((total, { points }) => total + points, 0);
  const measuresPlay =
    blocks >= FEWEST_BLOCKS_FOR_A_VERDICT && !game.setup.fixesCards(state) && !hasFaults(tally);
  const certaintyOf = (leads: Sample, widest: number): Certainty => {
    const interval = intervalPerGame(leads, -widest, widest);
    return { interval, beyondChance: measuresPlay && (interval[0] > 0 || interval[1] < 0) };
  };

  return {
    games,
    seed: state.settings.seed,
    ...(game.setup.fixesCards(state) && { fixedCards: true }),
    draws,
    entrants: tally.entrants.map(
      ({ wins, points, moves, milliseconds, revokes, faults, firstFault }, index) => ({
        player: players[index] as string,
        wins: wins.sum,
        draws,
        winRate: ratio(wins.sum, games),
        interval: intervalPerGame(wins, 0, 1),
        tricksPerDeal: ratio(points, allPoints) * game.points.perDeal(state),
        msPerMove: ratio(milliseconds, moves),
        revokes,
        faults,
        ...(firstFault && {
          firstFault: `Game ${firstFault.game}: ${firstFault.reason}`,
          firstFaultGame: firstFault.game,
        }),
      }),
    ),
    difference: {
      winRate: ratio(winLeads.sum, games),
      ...certaintyOf(winLeads, 1),
      score: { gap: ratio(scoreLeads.sum, games), ...certaintyOf(scoreLeads, scoreSpan) },
    },
  };
}

function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}
