import type { Game, GameTypes } from '../engine/game.ts';
import type { Advice, Aid, Board } from '../protocol/messages.ts';
import type { Finding } from '../protocol/replay.ts';
import type { EngineWorker } from '../runner/engineWorker.ts';
import type { Assistance } from '../store/assistance.ts';

/** A moment of a game as one page is to see it. */
export interface Scene<T extends GameTypes> {
  readonly state: T['state'];
  /** Whether the last move is still being shown. */
  readonly isLingering: boolean;
  readonly isOver: boolean;
  /** The human whose side of the game is open at this page. */
  readonly viewer: T['seat'] | null;
  readonly mayMove: boolean;
  /** The human whose turn it is, while they have yet to lift the curtain. */
  readonly curtainFor: T['seat'] | null;
  /** In a replay, the seats whose cards are face up. */
  readonly openSeats?: readonly T['seat'][];
}

/** How a game appears at a table. */
export interface Presenter<T extends GameTypes> {
  readonly game: Game<T>;
  /** Milliseconds for which the last move stays in view before play goes on, at normal speed. */
  lingerTime(state: T['state']): number;
  /** Whether a human may move while the last move is still in view. */
  mayCutLingerShort(state: T['state']): boolean;
  /** Whether several humans get a page each, rather than sharing one. */
  readonly hasPagePerHuman: boolean;
  /** The help that a human can switch on. */
  readonly aid: {
    readonly assistance: Assistance;
    startsOn(state: T['state'], seat: T['seat']): boolean;
    show(state: T['state'], seat: T['seat'], selected: string | null): Aid;
  };
  /** The moves in a trick, or 1 in a game without tricks. */
  readonly trickSize: number;
  board(scene: Scene<T>): Board;
  /** Works out help for the seat to move. */
  advise?(worker: EngineWorker, state: T['state']): Promise<Advice>;
  /** What a move did, for someone who may see all. */
  describeStep(before: T['state'], after: T['state']): string;
  /** How a move broke the rules, if it did. */
  describeBreach?(before: T['state'], after: T['state']): string | undefined;
  /** Values a seat's decisions, and tells each as it is done. */
  review(
    worker: EngineWorker,
    state: T['state'],
    seat: T['seat'],
    tell: (finding: Finding) => void,
  ): Promise<void>;
}
