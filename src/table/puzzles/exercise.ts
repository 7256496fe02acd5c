import * as v from 'valibot';
import type { GameInPlay } from '../../engine/play/game.ts';
import type { GameState } from '../../engine/play/rules.ts';
import { PUZZLE_GAMES } from '../../engine/puzzleSeeds.ts';
import { LESSON_PLACE } from '../../protocol/lesson.ts';
import { index } from '../../protocol/messages.ts';

const game = v.picklist(PUZZLE_GAMES.map((definition) => definition.game.id));
const mistake = v.optional(v.object({ gameId: v.string(), move: index }));

export const REQUEST = v.variant('kind', [
  v.object({ kind: v.literal('daily'), day: v.pipe(v.string(), v.isoDate()) }),
  // At the step that the user has reached, and with a fresh seed unless it has one.
  v.object({ kind: v.literal('ladder'), game, seed: v.optional(v.string()) }),
  v.object({ kind: v.literal('series'), game, seed: v.string() }),
  // The mistake `at` a move, or else the next that is due, but not the one that was just `left`.
  v.object({ kind: v.literal('mistake'), at: mistake, left: mistake }),
  v.object({ kind: v.literal('lesson'), ...LESSON_PLACE.entries }),
]);

/** What a puzzle's table is asked to set. */
export type Request = v.InferOutput<typeof REQUEST>;

/** A game to play after a lesson: at a level, or else at the one that suits the user. */
export interface GameRequest {
  readonly kind: 'game';
  readonly game: string;
  readonly level?: number;
}

/** What is right at one turn of an exercise, whoever's it is. */
export interface Marking {
  readonly best: unknown;
  /** What is wrong with a legal move of the user's, if anything is. */
  objectionTo(move: unknown): string | undefined;
}

/** A position in which the user is to find the right moves: a puzzle, a mistake of their own, or a lesson's step. */
export interface Exercise extends GameInPlay {
  /** Asks for this very one again. */
  readonly request: Request;
  readonly next: Request | GameRequest;
  readonly nextLabel?: string;
  readonly heading: string;
  readonly goal: string;
  readonly hasOpenHands: boolean;
  /** What is right at a turn, or null when the exercise is at its end. */
  mark(state: GameState): Promise<Marking | null>;
  /** What is said at the end, when it began with a move. */
  afterword(first: unknown): string;
  /** Hears, once only, how the user did: right throughout, wrong at some point, or not at all. */
  count(result: 'right' | 'wrong' | 'skipped'): Promise<void>;
  /** Hears that the user has played it to its end, at whichever try. */
  noteSolved?(): Promise<void>;
  /** Whether what it was made from has been deleted. */
  isGone?(): Promise<boolean>;
}
