import * as v from 'valibot';
import { index } from './messages.ts';

/** One of a game's lessons, by its number from 0, and perhaps one of its steps. */
export const LESSON_PLACE = v.object({ game: v.string(), lesson: index, step: v.optional(index) });

export type LessonPlace = v.InferOutput<typeof LESSON_PLACE>;

/** The lesson that a review's reason leads to. */
export interface LessonLink {
  readonly place: LessonPlace;
  readonly title: string;
}
