import type { Suit } from '../../engine/tricks/card.ts';
import type { BySeat } from '../../engine/tricks/seat.ts';
import type { DealsBoard } from './tricks.ts';

/** A deal's row on the score sheet. */
export interface BidDeal {
  readonly handSize: number;
  readonly trump: Suit | null;
  /** Null for a seat that has yet to bid. */
  readonly bids: BySeat<number | null>;
  readonly taken: BySeat<number>;
  /** The scores after the deal, once it is finished. */
  readonly totals: BySeat<number> | null;
}

/** What one page may see of Oh Hell. */
export interface OhHellBoard extends DealsBoard {
  readonly pastDeals: readonly BidDeal[];
  readonly deal: BidDeal;
  readonly isBidding: boolean;
  /** The bid that the seat to move may not make, and why. */
  readonly forbidden: { readonly bid: number; readonly reason: string } | null;
}
