import { definitionOf } from '../../engine/games.ts';
import type { GameDefinition } from '../../engine/play/definition.ts';
import { DIFFICULTIES, isPuzzleOver, valueOf } from '../../engine/play/puzzle.ts';
import {
  difficultyAt,
  placeOfSeed,
  PUZZLE_GAMES,
  puzzleMakerOf,
  seedOfPlace,
} from '../../engine/puzzleSeeds.ts';
import { freshSeed } from '../../platform/crypto.ts';
import type { GameTasks } from '../../runner/gameTasks.ts';
import type { TaskThread } from '../../runner/taskThread.ts';
import type { PuzzleProgress } from '../../store/puzzles.ts';
import { presenterOf } from '../games/index.ts';
import type { Exercise, Request } from './exercise.ts';

/** The puzzle that is asked for, made in a thread, which then plays the other seats perfectly. */
export async function provenPuzzle(
  request: Exclude<Request, { kind: 'mistake' | 'lesson' }>,
  progress: PuzzleProgress,
  thread: TaskThread<GameTasks>,
): Promise<Exercise> {
  switch (request.kind) {
    case 'daily': {
      const { game, seed } = dailyPuzzleOf(request.day);
      return {
        ...(await puzzleOfSeed(game, seed, thread)),
        request,
        next: { kind: 'ladder', game },
        heading: `Daily puzzle, ${request.day}`,
        noteSolved: () => progress.noteDailySolved(request.day),
      };
    }
    case 'ladder': {
      const { game } = request;
      const seed =
        request.seed ?? seedOfPlace({ series: freshSeed(), step: await progress.stepIn(game) });
      return {
        ...(await puzzleOfSeed(game, seed, thread)),
        request: { ...request, seed },
        next: { kind: 'ladder', game },
        async count(result) {
          if (result !== 'skipped') await progress.climb(game, result === 'right' ? 1 : -1);
        },
      };
    }
    case 'series':
      return puzzleOfSeed(request.game, request.seed, thread);
  }
}

/** "Difficulty 2 of 5". */
export function describeDifficulty(step: number): string {
  return `Difficulty ${difficultyAt(step)} of ${DIFFICULTIES.length}`;
}

async function puzzleOfSeed(
  id: string,
  typedSeed: string,
  thread: TaskThread<GameTasks>,
): Promise<Exercise> {
  const { game } = definitionOf(id);
  const maker = puzzleMakerOf(id);
  const { series, step } = placeOfSeed(typedSeed);
  const seed = seedOfPlace({ series, step });
  const puzzle = await thread.run('makePuzzle', { game: id, seed, difficulty: difficultyAt(step) });
  const nameOf = (move: unknown): string => presenterOf(game).nameMove(move);
  return {
    game,
    state: puzzle.state,
    request: { kind: 'series', game: id, seed },
    next: { kind: 'series', game: id, seed: seedOfPlace({ series, step: step + 1 }) },
    heading: describeDifficulty(step),
    goal: maker.describeGoal(puzzle),
    hasOpenHands: true,
    async mark(state) {
      if (isPuzzleOver(game, maker, puzzle, state)) return null;
      const { moves, best } = await thread.run('solveTurn', { game: id, state });
      return {
        best,
        objectionTo(move) {
          const value = valueOf(moves, move);
          if (value >= puzzle.goal) return undefined;
          return `After ${nameOf(move)}, ${maker.describeMiss(puzzle, value)}.`;
        },
      };
    },
    afterword: (first) => `The key was ${nameOf(first)}.`,
    count: () => Promise.resolve(),
  };
}

const DAILY_STEP = 7;
const DAY_MS = 86_400_000;

/** A date on the user's own calendar: `2027-01-31`. */
export function dayOf(date: Date): string {
  const atMidnight = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
  return new Date(atMidnight).toISOString().slice(0, 10);
}

/** Which puzzle everyone gets on a day. The games take turns. */
export function dailyPuzzleOf(day: string): { game: string; seed: string } {
  const games = PUZZLE_GAMES.filter(({ puzzles }) => puzzles?.isDaily);
  const { game } = games.at((Date.parse(day) / DAY_MS) % games.length) as GameDefinition;
  return { game: game.id, seed: seedOfPlace({ series: day, step: DAILY_STEP }) };
}
