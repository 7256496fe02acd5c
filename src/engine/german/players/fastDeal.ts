// The first stage on bit masks. A playout on `GERMAN_DEAL` measured ten times as slow, and with so few
// playouts luck hides the best card.
import { SUITS, type Card, type Suit } from '../../tricks/card.ts';
import {
  bitOf,
  codeFor,
  encode,
  suitIn,
  type CardCode,
  type Holding,
} from '../../tricks/search/holding.ts';
import { nextSeat, type Seat } from '../../tricks/seat.ts';
import { HAND_SIZE, stockLeft, type GermanPosition } from '../stock.ts';

/** Trumps are always the first suit here. */
export const TRUMPS = 0;
/** Stands for the lead of a trick that has none yet. */
export const NO_CARD = -1;
/** The place, after the two hands, of all the cards that have not been played. */
export const UNPLAYED = 2;

/** A moment of the first stage, with every card in view. */
export interface FastDeal {
  /** Each place's four suits. */
  readonly holdings: readonly Holding[];
  /** The stock from the bottom, of which the first `2 * tricksLeft` cards are left. */
  readonly stock: readonly CardCode[];
  readonly tricksLeft: number;
  readonly led: CardCode;
  readonly toPlay: Seat;
  /** How many more tricks seat 1 has won than seat 0 since the position was coded. */
  readonly margin: number;
}

/** A card's code, with its suit and the first changed round so that trumps come first. */
export function codeOf(card: Card, trump: Suit): CardCode {
  return encode(card) ^ codeFor(SUITS.indexOf(trump), 0);
}

export function fastDealOf({ deal, hands, trick, toPlay }: GermanPosition): FastDeal {
  const coded = (cards: readonly Card[]): CardCode[] =>
    cards.map((card) => codeOf(card, deal.trump as Suit));
  const stock = coded(stockLeft(deal)).reverse();
  const holdings = Array.from({ length: 3 * SUITS.length }, () => 0);
  [...hands.map(coded), [...coded(hands.flat()), ...stock]].forEach((cards, place) =>
    cards.forEach((card) => toggle(holdings, place, card)),
  );
  const [led = NO_CARD] = coded(trick.map(({ card }) => card));
  return { holdings, stock, tricksLeft: HAND_SIZE - deal.tricks.length, led, toPlay, margin: 0 };
}

export function holdingOf({ holdings }: FastDeal, place: number, suit: number): Holding {
  return holdings[4 * place + suit] as Holding;
}

/** Puts a card in a place, or takes it out. */
export function toggle(holdings: Holding[], place: number, card: CardCode): void {
  (holdings[4 * place + suitIn(card)] as Holding) ^= bitOf(card);
}

export function prizeOf({ stock, tricksLeft }: FastDeal): CardCode {
  return stock[2 * tricksLeft - 1] as CardCode;
}

export function beatsLead(card: CardCode, led: CardCode): boolean {
  return suitIn(card) === suitIn(led) ? card > led : suitIn(card) === TRUMPS;
}

/** The rules, as far as the end of the stock. */
export const FAST_DEAL = {
  seatToMove: ({ tricksLeft, toPlay }: FastDeal): Seat | null => (tricksLeft > 0 ? toPlay : null),
  play(deal: FastDeal, card: CardCode): FastDeal {
    const { stock, tricksLeft, led, toPlay, margin } = deal;
    const holdings = deal.holdings.slice();
    toggle(holdings, toPlay, card);
    toggle(holdings, UNPLAYED, card);
    const other = nextSeat(toPlay, 2);
    if (led === NO_CARD) return { holdings, stock, tricksLeft, led: card, toPlay: other, margin };
    const winner = beatsLead(card, led) ? toPlay : other;
    toggle(holdings, winner, prizeOf(deal));
    toggle(holdings, nextSeat(winner, 2), stock[2 * tricksLeft - 2] as CardCode);
    return {
      holdings,
      stock,
      tricksLeft: tricksLeft - 1,
      led: NO_CARD,
      toPlay: winner,
      margin: margin + 2 * winner - 1,
    };
  },
};
