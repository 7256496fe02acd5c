// The rules of thumb of `smart` and of the levels below it.
import { bestBy } from '../../ranking.ts';
import { ofSuit, RANKS, strengthOf, suitOf, type Card, type Suit } from '../../tricks/card.ts';
import { beats, legalCards } from '../../tricks/trick.ts';
import type { GermanKnowledge } from '../player.ts';

const JACK = RANKS.indexOf('J');

/** A card's place in an order that has every trump above every other card. */
export function priceOf(card: Card, trump: Suit): number {
  return strengthOf(card) + (suitOf(card) === trump ? RANKS.length : 0);
}

export function cheapestFirst(cards: readonly Card[], trump: Suit): Card[] {
  return cards.toSorted((one, other) => priceOf(one, trump) - priceOf(other, trump));
}

/** Whether a prize is better than a face-down card is likely to be: a trump, or above a jack. */
export function isGoodPrize(prize: Card, trump: Suit): boolean {
  return priceOf(prize, trump) > JACK;
}

export function smartCard(knowledge: GermanKnowledge): Card {
  return knowledge.prize === null ? countedCard(knowledge) : cardForPrize(knowledge);
}

/** Wins the trick as cheaply as it can. It leads its cheapest card. */
export function eagerCard({ hand, trick, trump }: GermanKnowledge): Card {
  const cards = cheapestFirst(legalCards(hand, trick), trump);
  const [lead] = trick;
  return cards.find((card) => lead && beats(card, lead.card, trump)) ?? (cards[0] as Card);
}

/** Fights for a good prize with any card that is not dearer, and otherwise plays its cheapest. */
export function cardForPrize({ hand, trick, trump, prize, rules }: GermanKnowledge): Card {
  const cards = cheapestFirst(legalCards(hand, trick), trump);
  const [lead] = trick;
  const isGood = isGoodPrize(prize as Card, trump);
  const dearest = isGood ? priceOf(prize as Card, trump) : rules.allTricks ? JACK : -1;
  const bids = cards.filter((card) => priceOf(card, trump) <= dearest);
  const bid = lead
    ? bids.find((card) => beats(card, lead.card, trump))
    : bids.findLast((card) => isGood && suitOf(card) !== trump);
  return bid ?? (cards[0] as Card);
}

/** The second stage, in which the cards still out are the opponent's hand. */
export function countedCard(knowledge: GermanKnowledge): Card {
  const { hand, trick, trump } = knowledge;
  if (trick.length > 0) return eagerCard(knowledge);
  const cards = cheapestFirst(hand, trump);
  const isUnbeaten = (card: Card): boolean =>
    !knowledge.stillOut(suitOf(card)).some((other) => beats(other, card, trump));
  const side = cards.filter((card) => suitOf(card) !== trump);
  return (
    side.find(isUnbeaten) ??
    bestBy(side.length > 0 ? side : cards, (card) => ofSuit(hand, suitOf(card)).length)
  );
}
