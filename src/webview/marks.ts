import type { LineName } from '../protocol/review.ts';
import type { Snapshot } from './gamePage.ts';

/** The moves to mark on a table: the better one, and the mistake that was played instead. */
export type Marks<Move> = Partial<Readonly<Record<LineName, Move>>>;

/** What each mark adds to the name of a card, for a screen reader. */
export const MARK_NAMES: Readonly<Record<LineName, string>> = {
  best: 'the best move',
  played: 'the move played',
};

/** The two moves of the mistake whose position is on the table, if there is one. */
export function marksOf<Move>(snapshot: Snapshot): Marks<Move> {
  if (snapshot.page !== 'replay') return {};
  const { review, hindsight } = snapshot.replay;
  if (!review?.chosen || review.chosen.followed || hindsight?.triedMoves) return {};
  return { best: review.chosen.best.move as Move, played: review.chosen.played.move as Move };
}
