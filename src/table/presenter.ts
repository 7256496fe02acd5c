import type { Game } from '../engine/play/game.ts';
import type { GameTypes } from '../engine/play/rules.ts';
import type { PageTypes } from '../protocol/snapshot.ts';
import type { Assistance } from '../store/playable.ts';

/** A moment of a game as one page is to see it. */
export interface Scene<T extends GameTypes> {
  readonly state: T['state'];
  /** Whether the last move is still being shown. */
  readonly isLingering: boolean;
  readonly isOver: boolean;
  /** The human whose side of the game is open at this page. */
  readonly viewer: T['seat'] | null;
  readonly mayMove: boolean;
  /** The seat from which the table is seen, if it is not the first. */
  readonly seenFrom?: T['seat'];
  /** Whether the page is that one seat's, though other people play. */
  readonly isAlone?: boolean;
  /** The human whose turn it is, while they have yet to lift the curtain. */
  readonly curtainFor: T['seat'] | null;
  /** The seats whose cards are face up, where the settings do not decide that. */
  readonly openSeats?: readonly T['seat'][];
  /** Whether the moves are a record's, so that the players of open seats may tell their reasons. */
  readonly isRecorded?: boolean;
  /** The note on a recorded move, by its number from 0, if the page may see one. */
  readonly noteOn?: (move: number) => string | undefined;
}

/** One human's notebook or hints. Like a player, it hears the events of its seat. */
export interface SeatHelp<T extends GameTypes = GameTypes, Shown = unknown> {
  observe?(event: T['event']): void;
  show(state: T['state'], selected: string | null): Shown;
}

/** How a game appears at a table. `Decision` is what the game's review tells of a move. */
export interface Presenter<
  T extends GameTypes = GameTypes,
  P extends PageTypes = PageTypes,
  Decision = unknown,
> {
  readonly game: Game<T>;
  /** The same game with its players named as a page names them, where a record's names will not do. */
  withShortNames?(state: T['state']): T['state'];
  /** Milliseconds for which the last move stays in view before play goes on, at normal speed. */
  lingerTime(state: T['state']): number;
  /** Whether a human may move while the last move is still in view. */
  mayCutLingerShort(state: T['state']): boolean;
  /** Whether the last move stays in view until a human, if there is one, says to go on. */
  waitsForHumans?(state: T['state']): boolean;
  /** The help that a human can switch on. */
  readonly switchedHelp: {
    readonly assistance: Assistance;
    startsOn(state: T['state'], seat: T['seat']): boolean;
    forSeat(seat: T['seat'], state: T['state']): SeatHelp<T, P['switchedHelp']>;
  };
  /** The moves in a trick, and so in a round of bids, or 1 in a game without tricks. */
  trickSize(state: T['state']): number;
  board(scene: Scene<T>): P['board'];
  /** A move in short: "Q♠", "Fox at 1, 2". */
  nameMove(move: T['move']): string;
  /** What a move did, for someone who may see all. */
  describeStep(before: T['state'], after: T['state']): string;
  /** How a move broke the rules, if it did. */
  describeBreach?(before: T['state'], after: T['state']): string | undefined;
  /** What a move gave up in hindsight. */
  describeSwing?(before: T['state'], after: T['state'], loss: number): string;
  /** Where in the game a decision was made. */
  locate(decision: Decision, state: T['state']): string;
  /** The words for what a review counts besides the chance of the game: tricks, or points. */
  readonly values: {
    readonly heading: string;
    readonly format: (value: number) => string;
    /** What a decision gave away, with its unit, or null if that is nothing. */
    cost(loss: number, decision: Decision): string | null;
  };
}
