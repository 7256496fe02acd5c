import { ofSuit, strengthOf, suitOf, type Card } from '../../tricks/card.ts';
import { candidatesIn } from '../players/certainty.ts';
import type { Knowledge } from '../players/knowledge.ts';
import { SEATS } from '../../tricks/seat.ts';
import { beats, winningPlay } from '../../tricks/trick.ts';

/** The legal cards that are worth a search, the lowest ranks first so that they win a tie. */
export function contendersIn(knowledge: Knowledge): Card[] {
  return candidatesIn(knowledge)
    .filter((card) => lowestEqual(knowledge, card) === card && !isWasteful(knowledge, card))
    .sort((one, other) => strengthOf(one) - strengthOf(other));
}

/** The lowest card of the hand that no card still in play separates from this one. */
export function lowestEqual(knowledge: Knowledge, card: Card): Card {
  const { hand, trick, trump } = knowledge;
  const suit = suitOf(card);
  const inPlay = [...knowledge.stillOut(suit)];
  if (trick.length > 0) inPlay.push(winningPlay(trick, trump).card);
  const isBelow = (other: Card): boolean =>
    suitOf(other) === suit && strengthOf(other) < strengthOf(card);
  const floor = Math.max(-1, ...inPlay.filter(isBelow).map(strengthOf));
  return hand.findLast((held) => isBelow(held) && strengthOf(held) > floor) ?? card;
}

/** Whether a lower card of the same suit is sure to leave this trick with the same winner. */
function isWasteful({ hand, trick, trump }: Knowledge, card: Card): boolean {
  if (trick.length === 0) return false;
  const top = winningPlay(trick, trump).card;
  const lower = ofSuit(hand, suitOf(card)).filter((held) => strengthOf(held) < strengthOf(card));
  if (!beats(card, top, trump)) return lower.length > 0;
  return trick.length === SEATS.length - 1 && lower.some((held) => beats(held, top, trump));
}
