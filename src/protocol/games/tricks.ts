import type { Card, Suit } from '../../engine/tricks/card.ts';
import type { TrickMove } from '../../engine/tricks/moveText.ts';
import type { BySeat, Seat } from '../../engine/tricks/seat.ts';
import type { Play, Trick } from '../../engine/tricks/trick.ts';
import type { ShownTable, PageTypes } from '../snapshot.ts';

/** One seat as the table shows it. */
export interface TrickSeat {
  readonly name: string;
  readonly type: string;
  /** Whether this type of player is known not to follow suit. It says nothing of any one card. */
  readonly ignoresRules: boolean;
  readonly score: number;
  readonly cardCount: number;
  /** Null while the cards are face down. */
  readonly cards: readonly Card[] | null;
}

/** What one page may see of a trick game. */
export interface TrickBoard extends ShownTable {
  readonly seats: BySeat<TrickSeat>;
  /** The seat that is drawn nearest to the user. */
  readonly bottom: Seat;
  /** Counts from 1. */
  readonly dealNumber: number;
  /** "Deal 2", or "Board 8". */
  readonly dealName: string;
  readonly dealer: Seat | null;
  readonly trump: Suit | null;
  /** The card that made trumps, while it lies face up. */
  readonly turnUp: Card | null;
  readonly trick: readonly Play[];
  /** Set while a finished trick is still in the centre. */
  readonly trickWinner: Seat | null;
  readonly previousTrick: Trick | null;
  /** The finished tricks of this deal. */
  readonly tricks: readonly Trick[];
  /** What this deal's played cards say, or null if there is nothing to ask. Only a replay's tell of a hand. */
  readonly remarks: Partial<Record<Card, string>> | null;
  /** Each deal so far, with the number in its name and the tricks that each seat took. */
  readonly sheet: readonly {
    readonly number: number;
    readonly trump: Suit | null;
    readonly taken: BySeat<number>;
  }[];
  readonly toPlay: Seat | null;
  /** The human whose hand is open. */
  readonly viewer: Seat | null;
  /** The viewer's cards that may be played now. */
  readonly legal: readonly Card[];
  /** The human whose turn it is, while their hand is still covered. */
  readonly curtainFor: Seat | null;
  readonly winner: Seat | 'draw' | null;
}

/** The same of a game of a fixed number of deals, in which each plays alone. */
export interface DealsBoard extends TrickBoard {
  readonly dealCount: number;
  /** What this deal scored, once it is finished. */
  readonly dealPoints: BySeat<number> | null;
}

/** What a player who counted every card would know in the viewer's seat. */
export interface Notes {
  /** The cards in other hands or never dealt. */
  readonly stillOut: readonly Card[];
  /** Those of them that everyone saw go into a hand. */
  readonly shown: readonly Play[];
  readonly voids: BySeat<readonly Suit[]>;
  readonly breaksRules: BySeat<boolean>;
}

/** The move that `expert` would make, and the tricks or points that each legal move should bring. */
export interface TrickAdvice {
  readonly best: TrickMove;
  readonly values: Partial<Record<TrickMove, number>>;
  readonly reason: string | null;
}

/** The types in which a trick game reaches a page. */
export interface TrickPageTypes<Own extends TrickBoard = TrickBoard> extends PageTypes {
  board: Own;
  switchedHelp: Notes;
  advice: TrickAdvice;
}
