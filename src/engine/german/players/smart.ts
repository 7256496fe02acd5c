// The rules of thumb of `smart` and of the levels below it.
import { bestBy } from '../../ranking.ts';
import {
  cheapestFirst,
  ofSuit,
  priceOf,
  RANKS,
  strengthOf,
  suitOf,
  type Card,
} from '../../tricks/card.ts';
import { beats, legalCards } from '../../tricks/trick.ts';
import type { GermanKnowledge } from '../player.ts';

const FIVE = RANKS.indexOf('5');
const QUEEN = RANKS.indexOf('Q');
const KING = RANKS.indexOf('K');

/** Wins the trick as cheaply as it can, whatever the prize. It leads its cheapest card. */
function thriftyCard({ hand, trick, trump }: GermanKnowledge): Card {
  const cards = cheapestFirst(legalCards(hand, trick), trump);
  const [lead] = trick;
  return cards.find((card) => lead && beats(card, lead.card, trump)) ?? (cards[0] as Card);
}

/** The same, but it leads its highest side card. */
export function rashCard(knowledge: GermanKnowledge): Card {
  const { hand, trick, trump } = knowledge;
  const side = hand.filter((card) => suitOf(card) !== trump);
  return trick.length === 0 && side.length > 0 ? bestBy(side, strengthOf) : thriftyCard(knowledge);
}

/** As `thriftyCard`, but it wants no side card below a five for a prize. */
export function choosyCard(knowledge: GermanKnowledge): Card {
  const { hand, trick, trump, prize } = knowledge;
  return prize && priceOf(prize, trump) < FIVE
    ? (cheapestFirst(legalCards(hand, trick), trump)[0] as Card)
    : thriftyCard(knowledge);
}

export function smartCard(knowledge: GermanKnowledge): Card {
  return knowledge.prize === null
    ? countedCard(knowledge)
    : cardForPrize(knowledge, knowledge.prize);
}

/** Fights for a trump, an ace or a king with any card that is no dearer, and otherwise plays its cheapest. */
function cardForPrize({ hand, trick, trump, rules }: GermanKnowledge, prize: Card): Card {
  const cards = cheapestFirst(legalCards(hand, trick), trump);
  const upTo = (price: number): Card[] => cards.filter((card) => priceOf(card, trump) <= price);
  const [lead] = trick;
  const isGood = priceOf(prize, trump) >= KING;
  const bids = isGood ? upTo(priceOf(prize, trump)) : rules.allTricks ? upTo(QUEEN) : [];
  const bid = lead
    ? bids.find((card) => beats(card, lead.card, trump))
    : isGood && upTo(KING).at(-1);
  return bid || (cards[0] as Card);
}

/** The second stage, in which the cards still out are the opponent's hand. */
function countedCard(knowledge: GermanKnowledge): Card {
  const { hand, trick, trump } = knowledge;
  if (trick.length > 0) return thriftyCard(knowledge);
  const cards = cheapestFirst(hand, trump);
  const isSure = (card: Card): boolean => {
    const [highest] = knowledge.stillOut(suitOf(card));
    return highest !== undefined && beats(card, highest, trump);
  };
  const side = cards.filter((card) => suitOf(card) !== trump);
  return (
    cards.find(isSure) ??
    bestBy(side.length > 0 ? side : cards, (card) => ofSuit(hand, suitOf(card)).length)
  );
}
