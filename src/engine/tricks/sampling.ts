import type { TryMove } from './search/race.ts';

/** All that the sampling player needs to know of a game. A `Position` has every card in view. */
export interface Sampling<Position, Move> {
  /** The deal's own rules, or a faster copy. `play` must leave a guess as it is. */
  readonly rules: {
    seatToMove(position: Position): number | null;
    play(position: Position, move: Move): Position;
  };
  /** A guess at the hidden cards. */
  guess(): Position;
  /** How every seat is imagined to play on. */
  choose(position: Position): Move;
  /** What the end of the deal is worth to the player. */
  resultOf(end: Position): { value: number; chance: number; handicap?: number };
}

/** Tries moves by playing the deal out in a series of guesses. */
export function playoutsOf<Position, Move>(sampling: Sampling<Position, Move>): TryMove<Move> {
  const { rules } = sampling;
  const guesses: Position[] = [];
  return (move, sample) => {
    let position = rules.play((guesses[sample] ??= sampling.guess()), move);
    while (rules.seatToMove(position) !== null)
      position = rules.play(position, sampling.choose(position));
    return { handicap: 0, ...sampling.resultOf(position) };
  };
}

/** The chance that a score ends as the highest, if the deals left add luck of some spread to each. */
export function chanceOfLeading(scores: readonly number[], seat: number, spread: number): number {
  const top = Math.max(...scores);
  const odds = scores.map((score) => (score === top ? 1 : Math.exp((score - top) / spread)));
  return (odds[seat] as number) / odds.reduce((sum, each) => sum + each);
}
