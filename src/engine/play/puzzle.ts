import { bestBy } from '../ranking.ts';
import type { Game } from './game.ts';
import type { MoveValue } from './hindsight.ts';
import { isSameMove } from './judgement.ts';
import type { Random } from './player.ts';
import { seededStream } from './random.ts';
import type { GameTypes } from './rules.ts';

// Changing how a puzzle is made, here or in a game's maker, changes what a seed gives to everyone.

export const DIFFICULTIES = [1, 2, 3, 4, 5] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** From this difficulty on, the simple player must go wrong again after the first move. */
const TWO_TRAPS_FROM = 4;
/** With fewer moves that really differ, a guess would do. */
const FEWEST_CHOICES = 3;

/** A position with every hand open, in which the side to move must end with `goal` or more. */
export interface Puzzle<T extends GameTypes = GameTypes> {
  readonly state: T['state'];
  readonly goal: number;
}

/** Every legal move of a position, and the one that perfect play makes. */
export interface SolvedTurn<Move = unknown> {
  readonly moves: readonly MoveValue<Move>[];
  readonly best: Move;
}

/** What a game must know to have puzzles. */
export interface PuzzleMaker<T extends GameTypes = GameTypes> {
  /** Set for the games that take turns at the daily puzzle. One more would change what each day gets. */
  readonly isDaily?: true;
  /** A position that may turn out to be a puzzle. */
  candidate(seed: string, difficulty: Difficulty, random: Random): T['state'];
  /** The exact value of every legal move. Of equally good moves, the first is the one played. */
  valueMoves(state: T['state']): readonly MoveValue<T['move']>[];
  /** The goal to set where the best move has a value, unless that is not worth playing for. */
  goalFor(best: number, state: T['state']): number | undefined;
  /** Whether two moves are the same in all but name, as touching cards are. */
  areEquals(state: T['state'], one: T['move'], other: T['move']): boolean;
  /** What a simple player does. It is none of the NPCs that may yet be made stronger. */
  simpleMove(state: T['state']): T['move'];
  /** Whether the goal is in hand, so that the rest need not be played. */
  isSettled?(puzzle: Puzzle<T>, state: T['state']): boolean;
  /** "Take 4 of the last 5 tricks". */
  describeGoal(puzzle: Puzzle<T>): string;
  /** What comes of a move of some value that misses the goal: "Blue can force a draw". */
  describeMiss(puzzle: Puzzle<T>, value: number): string;
}

/** The puzzle of a seed: only one move or its equals reach the goal, and the simple player misses it. */
export function makePuzzle<T extends GameTypes>(
  game: Game<T>,
  maker: PuzzleMaker<T>,
  seed: string,
  difficulty: Difficulty,
): Puzzle<T> {
  const random = seededStream(seed, 'puzzle', game.id, difficulty);
  for (;;) {
    const state = maker.candidate(seed, difficulty, random);
    const goal = goalOfOneAnswer(maker, state);
    if (goal === undefined) continue;
    const puzzle = { state, goal };
    if (difficulty < TWO_TRAPS_FROM || hasSecondTrap(game, maker, puzzle)) return puzzle;
  }
}

/** Solves a position. Where the simple move is as good as any, it is the one made. */
export function solveTurn<T extends GameTypes>(
  maker: PuzzleMaker<T>,
  state: T['state'],
): SolvedTurn<T['move']> {
  const moves = maker.valueMoves(state);
  const best = bestBy(moves, ({ value }) => value);
  const simple = maker.simpleMove(state);
  return { moves, best: valueOf(moves, simple) === best.value ? simple : best.move };
}

/** Whether there is nothing left to play for. */
export function isPuzzleOver<T extends GameTypes>(
  game: Game<T>,
  maker: PuzzleMaker<T>,
  puzzle: Puzzle<T>,
  state: T['state'],
): boolean {
  return game.seatToMove(state) === null || maker.isSettled?.(puzzle, state) === true;
}

/** The value of one of some moves. */
export function valueOf<Move>(moves: readonly MoveValue<Move>[], wanted: Move): number {
  return (moves.find(({ move }) => isSameMove(move, wanted)) as MoveValue<Move>).value;
}

function goalOfOneAnswer<T extends GameTypes>(
  maker: PuzzleMaker<T>,
  state: T['state'],
): number | undefined {
  const moves = maker.valueMoves(state);
  const goal = maker.goalFor(bestBy(moves, ({ value }) => value).value, state);
  if (goal === undefined || valueOf(moves, maker.simpleMove(state)) >= goal) return undefined;
  const choices = moves.filter(
    ({ move }, place) =>
      !moves.slice(0, place).some((earlier) => maker.areEquals(state, earlier.move, move)),
  );
  const answers = choices.filter(({ value }) => value >= goal);
  return answers.length === 1 && choices.length >= FEWEST_CHOICES ? goal : undefined;
}

function hasSecondTrap<T extends GameTypes>(
  game: Game<T>,
  maker: PuzzleMaker<T>,
  puzzle: Puzzle<T>,
): boolean {
  const solver = game.seatToMove(puzzle.state);
  for (let { state } = puzzle; !isPuzzleOver(game, maker, puzzle, state);) {
    const { moves, best } = solveTurn(maker, state);
    const isLaterTurn = state !== puzzle.state && game.seatToMove(state) === solver;
    if (isLaterTurn && valueOf(moves, maker.simpleMove(state)) < puzzle.goal) return true;
    state = game.play(state, best);
  }
  return false;
}
