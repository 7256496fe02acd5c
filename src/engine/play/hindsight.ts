import type { GameTypes } from './rules.ts';

/** What a move leads to, in the game's own unit, if all then play perfectly. */
export interface MoveValue<Move = unknown> {
  readonly move: Move;
  readonly value: number;
}

/** The values of a position's moves, the best first. */
export interface MoveValues<Move = unknown> {
  readonly moves: readonly MoveValue<Move>[];
  /** False when the solver stopped short of the end, so that the values are estimates. */
  readonly isExact: boolean;
  /** Why there are none, at a stage of the game that is not solved. */
  readonly unsolved?: string;
}

/** A move after which perfect play gives another result than before it. */
export interface Swing {
  /** The number of moves made before it. */
  readonly move: number;
  /** What the mover's side gave up. */
  readonly loss: number;
}

/** What each of two sides ends a deal with, in the game's own unit, if all play perfectly from some move. */
export interface Outlook {
  /** The number of moves made. */
  readonly move: number;
  /** Counts from 0. */
  readonly deal: number;
  readonly bySide: readonly [number, number];
}

/** A finished deal as the first human's side played it, beside two other ways to play it. */
export interface DealComparison<State> {
  /** What the side took, what it takes with `expert` in every seat that is not an NPC's, and with perfect play. */
  readonly own: number;
  readonly expert: number;
  /** Null until the solver has found it. */
  readonly perfect: number | null;
  /** The deal as a game by itself, as it was played and as `expert` plays it. */
  readonly lines: readonly [own: State, expert: State];
  /** The number of moves that the lines share, or null if they are the same. */
  readonly sharedMoves: number | null;
}

/** What can be told of a game with every hand open. None of it ever reaches a player. */
export interface Hindsight<T extends GameTypes> {
  /** Values the moves of the seat to move. It may tell what share of the work is done. */
  solve(state: T['state'], onProgress?: (share: number) => void): MoveValues<T['move']>;
  /** The swings of a game, in order. It tells the outlooks that it finds on the way, in any order. */
  swings(state: T['state'], tell?: (outlook: Outlook) => void): Iterable<Swing>;
  /** In a game of deals, a text for each finished one, which changes whenever its comparison would. */
  finishedDeals?(state: T['state']): string[];
  /** Compares the finished deal of a number, from 0. It tells the rest before it solves the deal. */
  compare?(
    state: T['state'],
    dealNumber: number,
    tell?: (unsolved: DealComparison<T['state']>) => void,
  ): Promise<DealComparison<T['state']>>;
}
