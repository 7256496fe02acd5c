import type { GameFileKind } from '../files/gameFileKind.ts';
import type { Game } from './game.ts';
import type { Hindsight } from './hindsight.ts';
import type { Judgement } from './judgement.ts';
import type { LevelRatings } from './playerTypes.ts';
import type { PuzzleMaker } from './puzzle.ts';
import type { GameTypes } from './rules.ts';

/** All that the engine has for one game: its rules, its files and its judgement of moves. */
export interface GameDefinition<
  T extends GameTypes = GameTypes,
  Decision = unknown,
  Advice = unknown,
> {
  readonly game: Game<T>;
  readonly file: GameFileKind<T['state']>;
  /** The numbers of seats that it can have, the usual one first. */
  readonly seatCounts: readonly [number, ...number[]];
  /** The terminal's command for it, after which its starter bots in `configs/bots` are named. */
  readonly command: string;
  /** As `npm run bench -- levels` measures them, with `level1` at 800. */
  readonly levelRatings: LevelRatings;
  /** A human who plays against a lower level than this still gets a partner of this one. */
  readonly lowestPartnerLevel?: number;
  /** The cards of its first deal, and of any later one that they do not decide, as JSON that is the same for any game dealt alike. */
  dealtCards(state: T['state']): readonly unknown[];
  /** Values each of a seat's moves by what it could see: in turn, or in any order that starts sooner. */
  review(state: T['state'], seat: T['seat'], inAnyOrder?: boolean): Iterable<Decision>;
  /** One of those decisions in the terms that all games share. */
  judgementOf(decision: Decision): Judgement<T['move']>;
  /** A move by the seat to move, and the few that would probably follow it. */
  likelyLine(state: T['state'], move: T['move']): readonly T['move'][];
  /** Help for the seat to move, in a game whose help takes thought. */
  advise?(state: T['state']): Advice;
  readonly hindsight?: Hindsight<T>;
  readonly puzzles?: PuzzleMaker<T>;
}
