import * as v from 'valibot';
import { FROM_ANY_PAGE, index, type ToDocument } from './messages.ts';
import type { ShownRetry } from './replay.ts';
import { SPEEDS, type PageTypes, type PlaySnapshot } from './snapshot.ts';

/** What a side took in a deal, what it takes with `expert` for its humans, and with perfect play. */
export interface ComparedDeal {
  readonly own: number;
  readonly expert: number;
  /** Null while the solver is at work, or if it was stopped. */
  readonly perfect: number | null;
  readonly isSolving: boolean;
  /** Whether `expert` plays any card differently. */
  readonly differs: boolean;
}

/**
 * What a page is to a table. The host's own page may work the table and reach the host's files. A
 * guest plays its own seats, and a watcher only looks on.
 */
export type Role = 'host' | 'guest' | 'watcher';

/** What every page at a table is sent, whatever its role. */
export interface TableSnapshot<P extends PageTypes = PageTypes> extends PlaySnapshot<P> {
  readonly page: 'table';
  readonly role: Role;
  /** Whether nobody at this page has a seat. */
  readonly isWatching: boolean;
  readonly isPaused: boolean;
  readonly isOver: boolean;
  /** Whether the last move stays in view until a human says to go on. */
  readonly waitsForHuman: boolean;
  /** Whether the last thing to happen was that a move was taken back. */
  readonly followsUndo: boolean;
  /** Whether the page may have hints, the notebook and undo. */
  readonly allowsHelp: boolean;
  /** Why the game ended early, if it did. Only the host is told a bot's fault. */
  readonly stopReason: string | null;
  /** What a finished game did to the rating, or why it did nothing. */
  readonly ratingNews: string | null;
  readonly advice: P['advice'] | null;
  /** While a move is to be taken back, the humans who have yet to agree. `place` is null for one elsewhere. */
  readonly undo: readonly { readonly name: string; readonly place: number | null }[] | null;
  /** An answer quotes this, so that a late one is not taken for an answer to the next request. */
  readonly undoNumber: number;
}

/** What the host's own page is sent besides. */
export interface HostSnapshot<P extends PageTypes = PageTypes> extends TableSnapshot<P> {
  readonly role: 'host';
  readonly seed: string;
  /** Which of the game's pages this is. With the id, it lets a panel be restored. */
  readonly pageNumber: number;
  /** The level of the next game, if the end of this one names it. */
  readonly nextLevel: number | null;
  /** Whether some help waits for the user to agree that the game is then not rated. */
  readonly asksBeforeHelp: boolean;
  /** Set in a game that was started to try a mistake again. */
  readonly retry: ShownRetry | null;
  /** One for each finished deal, in a game that compares them. */
  readonly comparisons: readonly (ComparedDeal | 'waiting' | 'failed')[];
}

/** The messages to a table's page. It shows a document when its window has lost the game. */
export type ToTable =
  | { readonly type: 'snapshot'; readonly snapshot: TableSnapshot | HostSnapshot }
  | { readonly type: 'refusal'; readonly reason: string }
  | ToDocument;

const turn = v.number();

/** What any page with a seat may ask. */
export const FROM_PLAYER = v.variant('type', [
  v.object({ type: v.literal('move'), turn, move: v.unknown() }),
  v.object({ type: v.literal('uncover'), turn }),
  v.object({ type: v.literal('goOn'), turn }),
  v.object({ type: v.literal('select'), card: v.nullable(v.string()) }),
  v.object({ type: v.literal('toggleHelp') }),
  v.object({ type: v.literal('advise'), turn }),
  v.object({ type: v.literal('undo'), turn }),
  v.object({
    type: v.literal('answerUndo'),
    undoNumber: index,
    place: v.nullable(index),
    agrees: v.boolean(),
  }),
]);

/** What only the host's own page may ask. */
export const FROM_HOST = v.variant('type', [
  ...FROM_ANY_PAGE,
  v.object({ type: v.literal('speed'), speed: v.picklist(SPEEDS) }),
  v.object({ type: v.literal('pause'), isPaused: v.boolean() }),
  v.object({ type: v.literal('step') }),
  v.object({ type: v.literal('anotherTry') }),
  v.object({ type: v.literal('answerHelp'), agrees: v.boolean() }),
  v.object({ type: v.literal('saveRecord') }),
  v.object({ type: v.literal('compareLines'), deal: index }),
  v.object({ type: v.literal('stopSolving'), deal: index }),
  v.object({ type: v.literal('openReview') }),
  v.object({ type: v.literal('openFaultPlace'), place: index }),
  v.object({ type: v.literal('tryAgain'), turn }),
  v.object({ type: v.literal('playAgain'), turn, cards: v.picklist(['same', 'new']) }),
]);

export type FromPlayer = v.InferOutput<typeof FROM_PLAYER>;
export type FromHost = v.InferOutput<typeof FROM_HOST>;

/** The messages from a table's page. */
export type FromTable = FromPlayer | FromHost;
