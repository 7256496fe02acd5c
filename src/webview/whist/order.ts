import { ofSuit, SUITS, type Card, type Suit } from '../../engine/whist/card.ts';
import type { Look } from '../../protocol/messages.ts';

const ALTERNATING: readonly Suit[] = ['S', 'H', 'C', 'D'];

/** A hand, which comes with its suits in the standard order and its aces first, in the user's order. */
export function inOrder(cards: readonly Card[], order: Look['handOrder'], trump: Suit): Card[] {
  const suits = {
    standard: SUITS,
    ascending: SUITS,
    alternating: ALTERNATING,
    trumpsFirst: [trump, ...SUITS.filter((suit) => suit !== trump)],
  }[order];
  return suits.flatMap((suit) =>
    order === 'ascending' ? ofSuit(cards, suit).reverse() : ofSuit(cards, suit),
  );
}
