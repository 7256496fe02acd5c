import type { VNode } from 'preact';
import type { PageTypes } from '../protocol/board.ts';
import type { PuzzleSnapshot, ShownPuzzle } from '../protocol/puzzle.ts';
import type { ReplaySnapshot } from '../protocol/replay.ts';
import type { TableSnapshot } from '../protocol/table.ts';

/** A game as a page is told it, in play or in a replay. */
export type Snapshot<P extends PageTypes = PageTypes> = TableSnapshot<P> | ReplaySnapshot<P>;

/** Why a move was not made. The count tells a second refusal from the first. */
export interface Refusal {
  readonly reason: string;
  readonly count: number;
}

/** What a game's table is drawn from. */
export interface TableProps<P extends PageTypes> {
  readonly snapshot: Snapshot<P>;
  /** Why the last move that was tried on this turn was not made. */
  readonly refusal?: Refusal;
}

/** How the page draws one game, and what it says of it. */
export interface GamePage<P extends PageTypes = PageTypes> {
  readonly Table: (props: TableProps<P>) => VNode;
  /** What a screen reader is to say of a step of the game. With none before, it describes the table. */
  news(before: TableSnapshot<P> | undefined, after: TableSnapshot<P>): string[];
}

/** What is asked, if the table is a puzzle's. */
export function puzzleOf(snapshot: Snapshot | undefined): ShownPuzzle | undefined {
  return (snapshot as Partial<PuzzleSnapshot> | undefined)?.puzzle;
}

/** The snapshot, if its game is in play. */
export function inPlay<P extends PageTypes>(snapshot: Snapshot<P>): TableSnapshot<P> | undefined {
  return snapshot.page === 'table' ? snapshot : undefined;
}
