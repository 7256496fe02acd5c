import { definitionOf, type GameId } from '../../engine/games.ts';
import { isSameMove } from '../../engine/play/judgement.ts';
import type { LessonLink, LessonPlace } from '../../protocol/lesson.ts';
import type { PuzzleProgress } from '../../store/puzzles.ts';
import type { Exercise } from '../puzzles/exercise.ts';
import { LESSONS } from './games.ts';
import type { Lesson } from './lesson.ts';

// The way through the lessons: where to take one up, and what follows each step.

export function lessonsOf(game: string): readonly Lesson[] {
  return Object.hasOwn(LESSONS, game) ? LESSONS[game as GameId] : [];
}

/** The step that teaches a heading of a review's reasons: the game's own, or else another's. */
export function lessonOn(heading: string | null, reviewed: string): LessonLink | null {
  for (const game of [reviewed, ...Object.keys(LESSONS)]) {
    for (const [lesson, { title, steps }] of lessonsOf(game).entries()) {
      const step = steps.findIndex(({ teaches }) => heading !== null && teaches?.includes(heading));
      if (step >= 0) return { place: { game, lesson, step }, title };
    }
  }
  return null;
}

/** A step of a lesson. Unless one is named, it is the first that the user has yet to do. */
export async function lessonExercise(
  place: LessonPlace,
  progress: PuzzleProgress,
): Promise<Exercise> {
  const lessons = lessonsOf(place.game);
  const { title, steps = [] } = lessons[place.lesson] ?? {};
  const done = await progress.stepsDone();
  const number =
    place.step ??
    Math.max(
      0,
      steps.findIndex(({ id }) => !done.has(id)),
    );
  const step = steps[number];
  if (!step) throw new RangeError('There is no such lesson.');

  const { game, state: start } = step.start();
  const { accepts = game.legalMoves(start), wrong } = step;
  const taught = definitionOf(place.game).game;
  const shownIn = game === taught ? '' : `, shown in ${game.title}`;
  const onward = (): Pick<Exercise, 'next' | 'nextLabel'> => {
    const at = { kind: 'lesson', game: place.game } as const;
    if (number + 1 < steps.length)
      return { next: { ...at, lesson: place.lesson, step: number + 1 } };
    if (place.lesson === 0)
      return { next: { kind: 'game', game: place.game, level: 1 }, nextLabel: 'Play a game' };
    return place.lesson + 1 < lessons.length
      ? { next: { ...at, lesson: place.lesson + 1 }, nextLabel: 'Next lesson' }
      : { next: { kind: 'game', game: place.game }, nextLabel: 'Play a game' };
  };
  return {
    game,
    state: start,
    request: { ...place, kind: 'lesson', step: number },
    ...onward(),
    heading: `${taught.title}: ${title?.toLowerCase() ?? ''}, step ${number + 1} of ${steps.length}${shownIn}`,
    goal: step.say,
    hasOpenHands: step.hasOpenHands ?? game.setup.hasOpenHands === true,
    mark(state) {
      const made = game.moves(state).length - game.moves(start).length;
      const best = made === 0 ? accepts[0] : step.reply?.({ game, state }, made - 1);
      const objectionTo = (move: unknown): string | undefined =>
        accepts.some((each) => isSameMove(each, move)) ? undefined : wrong;
      return Promise.resolve(best === undefined ? null : { best, objectionTo });
    },
    afterword: () => step.after,
    count: () => Promise.resolve(),
    noteSolved: () => progress.noteStepDone(step.id),
  };
}
