/** A move, with what a player calls it. */
export interface NamedMove<Move = unknown> {
  readonly move: Move;
  readonly name: string;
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
export type Verdict = 'good' | 'better' | 'same' | 'worse' | 'unknown';

/** A second try at a mistake. It has no verdict until the move is made. */
export interface ShownRetry {
  readonly verdict: Verdict | null;
  readonly text: string;
}
