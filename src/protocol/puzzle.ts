import * as v from 'valibot';
import type { Keep } from './messages.ts';
import type { PageTypes, PlaySnapshot } from './snapshot.ts';
import type { ToTable } from './table.ts';

/** What is asked at a puzzle's table, and how it stands. */
export interface ShownPuzzle {
  /** What kind of puzzle it is: "Daily puzzle, 2027-01-31". */
  readonly heading: string;
  readonly goal: string;
  /** How it ended, once it has. */
  readonly outcome: 'solved' | 'shown' | null;
  /** What stands in place of the table's status, once the user has no more to do. */
  readonly verdict: string | null;
  /** What is said of the last right move, or of the whole at its end. */
  readonly comment: string;
  readonly hasOpenHands: boolean;
  readonly isLesson: boolean;
  /** What the button that goes on says. */
  readonly nextLabel: string;
}

/** A puzzle is drawn as a game in play, with its own bar below. */
export interface PuzzleSnapshot<P extends PageTypes = PageTypes> extends PlaySnapshot<P> {
  readonly page: 'puzzle';
  /** A lesson has none. */
  readonly seed?: string;
  readonly puzzle: ShownPuzzle;
}

/** The host's messages to a puzzle's page. It shows a document when there is no puzzle to set. */
export type ToPuzzle =
  | { readonly type: 'snapshot'; readonly snapshot: PuzzleSnapshot }
  | Exclude<ToTable, { type: 'snapshot' }>
  | Keep;

const turn = v.number();

export const FROM_PUZZLE = v.variant('type', [
  v.object({ type: v.literal('showSolution'), turn }),
  v.object({ type: v.literal('restartPuzzle'), turn }),
  v.object({ type: v.literal('nextPuzzle'), turn }),
]);

/** A puzzle's messages to the host, besides those of a table. */
export type FromPuzzle = v.InferOutput<typeof FROM_PUZZLE>;
