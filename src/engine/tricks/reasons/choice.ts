import type { Reason } from '../../play/judgement.ts';
import { either } from '../../words.ts';
import { cardName, rankName, strengthOf, SUIT_NAMES, suitOf, type Card } from '../card.ts';
import type { Sight } from './sight.ts';

/** The verbs of a hint, which speaks of now, and of a review, which looks back. */
export const TENSES = {
  now: { is: 'is', are: 'are', has: 'has', have: 'have' },
  then: { is: 'was', are: 'were', has: 'had', have: 'had' },
} as const;

export type Tense = keyof typeof TENSES;

/** Two cards of one hand, of which a search has found one the better. */
export type Choice = (typeof TENSES)[Tense] & {
  readonly sight: Sight;
  readonly better: Card;
  readonly worse: Card;
};

export type CardReason = Reason<Choice>;

/** "the queen of spades". */
export function the(card: Card): string {
  return `the ${cardName(card).toLowerCase()}`;
}

/** "The queen of spades". */
export function The(card: Card): string {
  return `The ${cardName(card).toLowerCase()}`;
}

/** "spades". */
export function suitName(card: Card): string {
  return SUIT_NAMES[suitOf(card)];
}

/** "spade", or "trump". */
export function oneLike(card: Card, sight: Sight): string {
  return sight.isTrump(card) ? 'trump' : suitName(card).slice(0, -1);
}

/** "the ace or the king": the cards still out that are above one. */
export function thoseAbove(card: Card, sight: Sight): string {
  return either(sight.higherOut(card).map((other) => `the ${rankName(other)}`));
}

/** What getting rid of a card would do for a hand with one or two of its suit, and a trump. */
export function shortening({ sight, better, is }: Choice): string {
  const [one, suit] = [oneLike(better, sight), suitName(better)];
  return sight.held(suitOf(better)).length === 1
    ? `${The(better)} ${is} your last ${one}: with it gone, you could trump ${suit}.`
    : `${The(better)} would leave you with one ${one}, so you could soon trump ${suit}.`;
}

/** Whether a card is of another's suit, and below it. */
export function isBelow(card: Card, other: Card): boolean {
  return suitOf(card) === suitOf(other) && strengthOf(card) < strengthOf(other);
}
