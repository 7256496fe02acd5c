// The players who remember nothing, and go by rules of thumb. The manual states them.
import { bestBy } from '../../ranking.ts';
import {
  priceOf,
  isCard,
  RANKS,
  strengthOf,
  suitOf,
  type Card,
  type Suit,
} from '../../tricks/card.ts';
import { casualCard } from '../../tricks/casual.ts';
import type { TrickMove } from '../../tricks/moveText.ts';
import type { Seat } from '../../tricks/seat.ts';
import { beats, suitLed, winningPlay } from '../../tricks/trick.ts';
import type { OhHellView } from '../player.ts';

const JACK = RANKS.indexOf('J');
const KING = RANKS.indexOf('K');
const ACE = RANKS.indexOf('A');
/** With no more cards than this, a side suit is seldom led and often trumped. */
const SMALL_HAND = 3;

/** The cards of a hand that are likely to take a trick, and those that may. */
export function winnersIn(
  hand: readonly Card[],
  trump: Suit | null,
): Record<'likely' | 'possible', Card[]> {
  const grade = (card: Card): number => {
    const strength = strengthOf(card);
    if (trump === null) return Number(strength >= KING) + Number(strength >= JACK);
    if (suitOf(card) === trump) return strength >= JACK ? 2 : 1;
    return Number(strength === ACE) + Number(strength >= KING) - Number(hand.length <= SMALL_HAND);
  };
  return {
    likely: hand.filter((card) => grade(card) === 2),
    possible: hand.filter((card) => grade(card) === 1),
  };
}

/** The legal bid nearest to some tricks, or the lower of two. */
function bidNear({ legal }: OhHellView, tricks: number): TrickMove {
  return bestBy(legal, (bid) => -Math.abs(Number(bid) - tricks));
}

/** The move of `smart`. */
export function smartMove(view: OhHellView, seat: Seat): TrickMove {
  const { hand, trump, trick, bids, tricks } = view;
  const { likely, possible } = winnersIn(hand, trump);
  const count = likely.length + (2 * possible.length) / bids.length;
  const bid = bids[seat];
  if (bid === null) return bidNear(view, count + (hand.length <= SMALL_HAND ? 0.01 : 0));

  const legal = view.legal.filter(isCard);
  const strongest = (cards: Card[]): Card => bestBy(cards, (card) => priceOf(card, trump));
  const weakest = (cards: Card[]): Card => bestBy(cards, (card) => -priceOf(card, trump));
  const need = bid - tricks[seat];
  if (trick.length === 0) return need === 0 ? weakest(legal) : bestBy(legal, strengthOf);
  const top = winningPlay(trick, trump).card;
  const winners = legal.filter((card) => beats(card, top, trump));
  const losers = legal.filter((card) => !winners.includes(card));
  const isLast = trick.length === bids.length - 1;
  if (need === 0)
    return losers.length > 0 || isLast
      ? strongest(losers.length > 0 ? losers : legal)
      : weakest(legal);
  const hasSpare = need > 0 && count > need;
  if (winners.length === 0) return (hasSpare ? strongest : weakest)(legal);
  const isCheap = isLast || suitOf(winners[0] as Card) !== suitLed(trick);
  return (isCheap && !hasSpare ? weakest : strongest)(winners);
}

/** A beginner bids its likely winners, and then plays as in Whist. If `ducks`, it stops once its bid is made. */
export function beginnersMove(view: OhHellView, seat: Seat, ducks: boolean): TrickMove {
  const { hand, trump, bids, tricks } = view;
  const { likely, possible } = winnersIn(hand, trump);
  if (bids[seat] === null) return bidNear(view, likely.length + possible.length / 2);
  const legal = view.legal.filter(isCard);
  if (ducks && bids[seat] === tricks[seat]) return bestBy(legal, (card) => -priceOf(card, trump));
  return casualCard({ ...view, legal }, { trumpsFreely: true });
}
