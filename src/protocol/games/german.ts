import type { Card } from '../../engine/tricks/card.ts';
import type { BySeat, Seat } from '../../engine/tricks/seat.ts';
import type { DealsBoard } from './tricks.ts';

/** A card that was taken from the stock. It is null if it went face down into a hand that is not open. */
export interface Draw {
  readonly seat: Seat;
  readonly card: Card | null;
  readonly isPrize: boolean;
}

/** What one page may see of German Whist. */
export interface GermanBoard extends DealsBoard {
  /** The stock's top card, or null once the stock is gone. */
  readonly prize: Card | null;
  /** The cards in the stock, the prize among them. */
  readonly stockCount: number;
  /** What was drawn after the last finished trick, the prize first. */
  readonly draws: readonly Draw[];
  /** Whether the tricks of the first stage score too. */
  readonly allTricks: boolean;
  /** The tricks that scored in each deal so far. */
  readonly points: readonly BySeat<number>[];
}
