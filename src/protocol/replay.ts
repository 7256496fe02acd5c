import * as v from 'valibot';
import type { MoveValues, Outlook } from '../engine/play/hindsight.ts';
import { LESSON_PLACE, type LessonLink } from './lesson.ts';
import { FROM_ANY_PAGE, index } from './messages.ts';
import type { PageTypes, ShownGame } from './snapshot.ts';

/** A move, with what a player calls it. */
interface NamedMove<Move = unknown> {
  readonly move: Move;
  readonly name: string;
}

/** The verb for making a move. A number is a bid, which is not played. */
export function verbFor(move: unknown): { readonly present: string; readonly past: string } {
  return typeof move === 'number'
    ? { present: 'choose', past: 'chosen' }
    : { present: 'play', past: 'played' };
}

/** A mistake, in words. */
export interface Mistake {
  /** The number of moves made before it. */
  readonly move: number;
  readonly place: string;
  readonly played: NamedMove;
  readonly best: NamedMove;
  /** The chance of winning the game that it gave away, from 0 to 1. */
  readonly chanceLoss: number;
  /** The tricks or points that it gave away, if any. */
  readonly cost: string | null;
  readonly reason: string | null;
  readonly lesson: LessonLink | null;
}

/** One of the moves that could have been made instead of a mistake, or the mistake itself. */
export interface ValuedMove {
  readonly name: string;
  readonly chance: number;
  readonly value: string;
  readonly role: 'best' | 'played' | null;
}

/** The moves that would probably be made, each with the name of its player. */
export type LikelyLine = readonly {
  readonly player: string;
  readonly name: string;
  /** Which trick it belongs to. In a game without tricks it is the same for all. */
  readonly trick: number;
}[];

/** The two moves of a mistake. */
export const LINES = ['best', 'played'] as const;

export type LineName = (typeof LINES)[number];

/** A line, and how many of its moves have been made on the table. */
export interface PlaceInLine {
  readonly line: LineName;
  readonly steps: number;
}

/** More about the mistake whose position is on show. */
export interface ChosenMistake extends Mistake {
  readonly valueHeading: string;
  /** The best first. */
  readonly options: readonly ValuedMove[];
  /** How play would go on after either move. */
  readonly lines: Readonly<Record<LineName, LikelyLine>> | 'waiting' | 'failed';
  readonly followed: PlaceInLine | null;
}

/** The seat's chance of the game at one of its turns, with the best move and with its own. */
export interface ChanceAtTurn {
  readonly move: number;
  readonly place: string;
  readonly before: number;
  readonly after: number;
}

/** The review of one seat, while it is worked out and after. */
export interface Review {
  readonly seat: number;
  readonly decisions: number;
  /** One for each decision that has been valued so far, in the order of play. */
  readonly chances: readonly ChanceAtTurn[];
  /** 1 if the seat won the game, a half if it drew, 0 if it lost, and null if there is no result. */
  readonly result: number | null;
  /** From 0 to 100, once every decision has been valued. */
  readonly accuracy: number | null;
  /** Why the review could not be finished. */
  readonly failure?: string;
  /** The costliest first. */
  readonly mistakes: readonly Mistake[];
  readonly chosen: ChosenMistake | null;
  /** Every seat's moves that broke a rule. */
  readonly offRule: readonly { readonly move: number; readonly text: string }[];
}

/** How a move compares with the mistake that it replaces. A `good` one is no mistake at all. */
export type RetryOutcome = 'good' | 'better' | 'same' | 'worse' | 'unknown';

/** A second try at a mistake. It has no verdict until the move is made. */
export interface ShownRetry {
  readonly verdict: RetryOutcome | null;
  readonly text: string;
}

/** What the solver, which sees every hand, says of a replay. */
export interface ShownHindsight {
  /** The values of the moves that can be tried now, or null while they are worked out. */
  readonly values: MoveValues | null;
  /** The share of that work that is done. */
  readonly progress: number;
  /** How many moves that were not in the game have been tried from the move on show. */
  readonly triedMoves: number;
  /** The moves that changed the result of perfect play. */
  readonly swings: readonly { readonly move: number; readonly text: string }[];
  /** In order, for the moves from which the solver sees to the end. */
  readonly outlooks: readonly Outlook[];
  readonly isComplete: boolean;
  readonly failure?: string;
  readonly sideNames: readonly string[];
}

/** Where a replay stands. Seats are given by their place in `seatNames`. */
export interface ReplayControls {
  /** The number of moves made. */
  readonly move: number;
  readonly moveCount: number;
  /** The moves in a trick, and so in a round of bids, or 1 in a game without tricks. */
  readonly trickSize: number;
  /** False at a friend's page, which can neither play on, retry nor ask a player. */
  readonly startsGames: boolean;
  readonly seatNames: readonly string[];
  /** The seat whose view is shown, or null for all hands. */
  readonly seat: number | null;
  readonly canPlayOn: boolean;
  /** Whether `expert`'s line is on show, or null in a replay that has none. */
  readonly isExpertLine: boolean | null;
  /** What the last move did, and the result after the last of all. */
  readonly caption: string;
  /** What a bot said of the last move. It is null all through a game without notes. */
  readonly note: string | null;
  /** What a player who was asked would do here, and its note. */
  readonly answer: string | null;
  readonly review: Review | null;
  readonly canSolve: boolean;
  readonly hindsight: ShownHindsight | null;
}

/** All that the page of a replay draws. */
export interface ReplaySnapshot<P extends PageTypes = PageTypes> extends ShownGame<P> {
  readonly page: 'replay';
  readonly seed: string;
  readonly replay: ReplayControls;
}

/** The host's message to a replay. */
export interface ToReplay {
  readonly type: 'snapshot';
  readonly snapshot: ReplaySnapshot;
}

const seat = v.nullable(index);

export const FROM_REPLAY = v.variant('type', [
  ...FROM_ANY_PAGE,
  v.object({ type: v.literal('goTo'), move: index, isCleared: v.optional(v.boolean()) }),
  v.object({ type: v.literal('stepBy'), moves: v.pipe(v.number(), v.integer(), v.notValue(0)) }),
  v.object({ type: v.literal('switchLine'), isExpertLine: v.boolean() }),
  v.object({ type: v.literal('viewSeat'), seat }),
  v.object({ type: v.literal('playOn'), move: index, seat }),
  v.object({ type: v.literal('review'), seat }),
  v.object({ type: v.literal('closeReview') }),
  v.object({ type: v.literal('showMistake'), move: index }),
  v.object({ type: v.literal('followLine'), line: v.picklist(LINES), steps: index }),
  v.object({ type: v.literal('retry'), move: index }),
  v.object({ type: v.literal('learn'), place: LESSON_PLACE }),
  v.object({ type: v.literal('hindsight'), isOn: v.boolean() }),
  v.object({ type: v.literal('tryMove'), move: v.unknown() }),
  v.object({ type: v.literal('ask') }),
  v.object({ type: v.literal('saveRecord') }),
]);

/** A replay's messages to the host. */
export type FromReplay = v.InferOutput<typeof FROM_REPLAY>;
