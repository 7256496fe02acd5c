import type { GameInPlay } from '../../engine/play/game.ts';

/** One thing to learn: a position, one sentence, and the moves that it accepts. */
export interface LessonStep extends StepWords {
  /** The position, with the learner to move. */
  start(): GameInPlay;
  /** Without it, any legal move will do. */
  readonly accepts?: readonly unknown[];
  /** The next move of the other players after the learner's, until there is no more to see. */
  reply?(now: GameInPlay, repliesMade: number): unknown;
}

/** The part of a step that is written alike in every game. */
export interface StepWords {
  /** What progress is kept under, so it never changes. */
  readonly id: string;
  readonly say: string;
  /** What is wrong with any other legal move. */
  readonly wrong?: string;
  /** What is said once the move is made. */
  readonly after: string;
  readonly hasOpenHands?: true;
  /** The headings of a review's reasons that link here. */
  readonly teaches?: readonly string[];
}

export interface Lesson {
  readonly title: string;
  readonly steps: readonly LessonStep[];
}

/** A game's lessons. The first is its rules. */
export type Lessons = readonly [rules: Lesson, ...further: Lesson[]];
