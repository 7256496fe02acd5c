import { ofSuit, SUITS, type Card, type Suit } from '../../engine/tricks/card.ts';
import type { Preferences } from '../../protocol/preferences.ts';

const ALTERNATING: readonly Suit[] = ['S', 'H', 'C', 'D'];

/** A hand, which comes with its suits in the standard order and its aces first, in the user's order. */
export function inOrder(
  cards: readonly Card[],
  order: Preferences['handOrder'],
  trump: Suit | null,
): Card[] {
  const suits = {
    standard: SUITS,
    ascending: SUITS,
    alternating: ALTERNATING,
    trumpsFirst: SUITS.toSorted((a, b) => Number(b === trump) - Number(a === trump)),
  }[order];
  return suits.flatMap((suit) =>
    order === 'ascending' ? ofSuit(cards, suit).reverse() : ofSuit(cards, suit),
  );
}
