import { ofSuit, strengthOf, suitOf, type Card, type Suit } from './card.ts';
import type { Seat } from './seat.ts';

/** A card and the seat that played it. */
export interface Play {
  readonly seat: Seat;
  readonly card: Card;
}

/** A finished trick. */
export interface Trick {
  readonly plays: readonly Play[];
  readonly winner: Seat;
}

/** The suit of a trick's first card, if there is one. */
export function suitLed(trick: readonly Play[]): Suit | undefined {
  const [lead] = trick;
  return lead && suitOf(lead.card);
}

/** The cards of a hand that may be played to a trick: the suit led if there is any, else all. */
export function legalCards(hand: readonly Card[], trick: readonly Play[]): Card[] {
  const led = suitLed(trick);
  const following = led ? ofSuit(hand, led) : [];
  return following.length > 0 ? following : [...hand];
}

/** Whether a card fails to follow suit although its hand could. */
export function isRevoke(card: Card, hand: readonly Card[], trick: readonly Play[]): boolean {
  const led = suitLed(trick);
  return led !== undefined && suitOf(card) !== led && hand.some((held) => suitOf(held) === led);
}

/** Whether a card takes the lead from the best card of a trick so far. */
export function beats(card: Card, best: Card, trump: Suit | null): boolean {
  return suitOf(card) === suitOf(best)
    ? strengthOf(card) > strengthOf(best)
    : suitOf(card) === trump;
}

/** The play that is winning a trick of at least one card. */
export function winningPlay(trick: readonly Play[], trump: Suit | null): Play {
  return trick.reduce((best, play) => (beats(play.card, best.card, trump) ? play : best));
}

/** For each legal card, the tricks that the mover's side takes from here with perfect play. */
export type SolvedCards = Partial<Record<Card, number>>;
