import * as v from 'valibot';
import type { ArenaPage } from './arena.ts';
import type { DocumentPage } from './document.ts';
import type { ReplayControls } from './replay.ts';
import type { TriosBoard, TriosHints } from './trios.ts';
import type { WhistAdvice, WhistBoard, WhistNotebook } from './whist.ts';

/** How fast a table plays, from the slowest to the fastest. */
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

export type Speed = (typeof SPEEDS)[number];

/** What each speed makes of a pause or an animation. */
export const TIME_FACTORS: Readonly<Record<Speed, number>> = {
  slow: 2,
  normal: 1,
  fast: 0.3,
  instant: 0,
};

/** What one page may see of a game, tagged with the game's id. */
export type Board = WhistBoard | TriosBoard;

/** Help that a human has switched on for their own seat. */
export type Aid = TriosHints | WhistNotebook;

/** Help that a human has asked for, for one move. */
export type Advice = WhistAdvice;

/** The orders in which a Whist hand can be held. */
export const HAND_ORDERS = ['standard', 'alternating', 'trumpsFirst', 'ascending'] as const;

/** The user's settings that a page obeys. */
export interface Look {
  readonly speed: Speed;
  readonly singleClick: boolean;
  readonly fourColourDeck: boolean;
  readonly handOrder: (typeof HAND_ORDERS)[number];
  readonly autoPlayForced: boolean;
}

/** All that a page draws. It holds no card that the people at that page may not see. */
export interface Snapshot<GameBoard extends Board = Board> extends Look {
  readonly gameId: string;
  /** Which of the game's pages this is. With the id, it lets a panel be restored. */
  readonly pageNumber?: number;
  readonly seed: string;
  /** Changes with every move. A message that quotes an older number changes nothing. */
  readonly turn: number;
  /** Whether nobody at this page has a seat. Those who only watch can pause and step. */
  readonly isWatching: boolean;
  readonly isPaused: boolean;
  readonly isOver: boolean;
  /** Whether the last thing to happen was that a move was taken back. */
  readonly followsUndo: boolean;
  /** Why the game ended early, if it did. */
  readonly stopReason: string | null;
  /** Why the game counts as assisted, if it does. */
  readonly assistance: string | null;
  readonly board: GameBoard;
  /** The card that the human has picked up. */
  readonly selected: string | null;
  /** Null while the human has it switched off. */
  readonly aid: Aid | null;
  readonly advice: Advice | null;
  /** While a move is to be taken back, the humans who have yet to agree. `place` is null for one elsewhere. */
  readonly undo: readonly { readonly name: string; readonly place: number | null }[] | null;
  /** Present when the page shows a record rather than a game in play. */
  readonly replay?: ReplayControls;
}

/** Every message from the host to a page. */
export type ToPage =
  | { readonly type: 'snapshot'; readonly snapshot: Snapshot }
  /** For the page to keep, and for VS Code to hand back when it restores the page's panel. */
  | { readonly type: 'keep'; readonly kept: object }
  | { readonly type: 'refusal'; readonly reason: string }
  | { readonly type: 'arena'; readonly arena: ArenaPage }
  | { readonly type: 'document'; readonly document: DocumentPage };

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const toHostSchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('move'), turn: v.number(), move: v.unknown() }),
  v.object({ type: v.literal('uncover'), turn: v.number() }),
  v.object({ type: v.literal('speed'), speed: v.picklist(SPEEDS) }),
  v.object({ type: v.literal('pause'), isPaused: v.boolean() }),
  v.object({ type: v.literal('step') }),
  v.object({ type: v.literal('select'), card: v.nullable(v.string()) }),
  v.object({ type: v.literal('toggleAid') }),
  v.object({ type: v.literal('advise'), turn: v.number() }),
  v.object({ type: v.literal('undo') }),
  v.object({ type: v.literal('answerUndo'), place: v.nullable(count), agrees: v.boolean() }),
  v.object({ type: v.literal('focus') }),
  v.object({ type: v.literal('saveRecord') }),
  v.object({ type: v.literal('review'), seat: v.nullable(count) }),
  // From a replay.
  v.object({ type: v.literal('goTo'), move: count, isCleared: v.optional(v.boolean()) }),
  v.object({ type: v.literal('stepBy'), moves: v.pipe(v.number(), v.integer(), v.notValue(0)) }),
  v.object({ type: v.literal('viewSeat'), seat: v.nullable(count) }),
  v.object({ type: v.literal('playOn'), move: count, seat: v.nullable(count) }),
  v.object({ type: v.literal('closeReview') }),
  // From an arena's result, and from the button of a document.
  v.object({ type: v.literal('openLoss'), entrant: count, index: count }),
  v.object({ type: v.literal('openFaultPlace'), fault: count, place: count }),
  v.object({ type: v.literal('repeatFault'), fault: count }),
  v.object({ type: v.literal('act') }),
  v.object({ type: v.literal('tryAgain'), turn: v.number() }),
  v.object({ type: v.literal('playAgain'), turn: v.number(), cards: v.picklist(['same', 'new']) }),
]);

/** Every message from a page to the host. */
export type ToHost = v.InferOutput<typeof toHostSchema>;

/** A page's message, or undefined when it is malformed. */
export function readPageMessage(raw: unknown): ToHost | undefined {
  const result = v.safeParse(toHostSchema, raw);
  return result.success ? result.output : undefined;
}
