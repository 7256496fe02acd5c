import { capitalised } from '../words.ts';

/** The suits, in the order in which a hand is shown. */
export const SUITS = ['S', 'H', 'D', 'C'] as const;
/** The ranks, from low to high. */
export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
/** A rank, then a suit: `QS`, `TH`. */
export type Card = `${Rank}${Suit}`;

export const SUIT_NAMES = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' } as const;
export const SUIT_SYMBOLS = { S: '♠', H: '♥', D: '♦', C: '♣' } as const;
const RANK_NAMES = 'two three four five six seven eight nine ten jack queen king ace'.split(' ');

/** All 52 cards, in the order in which a hand is shown. */
export const PACK: readonly Card[] = SUITS.flatMap((suit) =>
  RANKS.toReversed().map((rank): Card => `${rank}${suit}`),
);

const PLACE_IN_PACK = new Map<unknown, number>(PACK.map((card, place) => [card, place]));

/** Whether a value is a card in the exact notation. */
export function isCard(value: unknown): value is Card {
  return PLACE_IN_PACK.has(value);
}

/** A card's suit. */
export function suitOf(card: Card): Suit {
  return card[1] as Suit;
}

/** By the code of a rank's character, since the players ask millions of times. */
const STRENGTHS = Int8Array.from({ length: 128 }, (_, code) =>
  '23456789TJQKA'.indexOf(String.fromCharCode(code)),
);

/** A card's strength within its suit: 0 for the two, 12 for the ace. */
export function strengthOf(card: Card): number {
  return STRENGTHS[card.charCodeAt(0)] as number;
}

/** A card's place in an order that has every trump above every other card. */
export function priceOf(card: Card, trump: Suit | null): number {
  return strengthOf(card) + (suitOf(card) === trump ? RANKS.length : 0);
}

/** Some cards in that order. */
export function cheapestFirst(cards: readonly Card[], trump: Suit | null): Card[] {
  return cards.toSorted((one, other) => priceOf(one, trump) - priceOf(other, trump));
}

/** The cards of one suit. */
export function ofSuit(cards: readonly Card[], suit: Suit): Card[] {
  return cards.filter((card) => suitOf(card) === suit);
}

/** The cards as a hand is shown: spades, hearts, diamonds, clubs, the ace first. */
export function sorted(cards: readonly Card[]): Card[] {
  const places = new Uint8Array(cards.length);
  cards.forEach((card, index) => (places[index] = PLACE_IN_PACK.get(card) as number));
  places.sort();
  return cards.map((_, index) => PACK[places[index] as number] as Card);
}

/** "queen". */
export function rankName(card: Card): string {
  return RANK_NAMES[strengthOf(card)] as string;
}

/** "spade": what one card of a suit is called. */
export function suitNoun(suit: Suit): string {
  return SUIT_NAMES[suit].slice(0, -1);
}

/** "Queen of spades". */
export function cardName(card: Card): string {
  return `${capitalised(rankName(card))} of ${SUIT_NAMES[suitOf(card)]}`;
}

/** "Q♠", "10♥". */
export function cardSymbol(card: Card): string {
  return `${card.charAt(0).replace('T', '10')}${SUIT_SYMBOLS[suitOf(card)]}`;
}

/** Reads a card as people type it: `QS`, `qs`, `10h`, `Q♠`. */
export function parseCard(text: string): Card | undefined {
  // U+FE0F follows a suit that was typed as an emoji.
  const typed = text
    .toUpperCase()
    .replace(/\s|\ufe0f/g, '')
    .replace('10', 'T');
  const card = SUITS.reduce((result, suit) => result.replace(SUIT_SYMBOLS[suit], suit), typed);
  return isCard(card) ? card : undefined;
}
