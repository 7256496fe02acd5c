import type { CreatePlayer, PlayerTypes } from '../play/player.ts';
import { bestBy } from '../ranking.ts';
import { ofSuit, RANKS, strengthOf, suitOf, type Card } from './card.ts';
import type { TrickView } from './player.ts';
import type { Seat } from './seat.ts';
import { beats, suitLed, winningPlay } from './trick.ts';

const JACK = RANKS.indexOf('J');
const ACE = RANKS.indexOf('A');

/** A way to pick a card from the hand and the trick on the table alone, with no memory. */
export type Habit = (view: TrickView, partner?: Seat) => Card;

/** A beginner: saves its high cards, and beats the best card so far with no thought of those to come. */
export const thriftyCard: Habit = (view, partner) => {
  const bids = bidsIn(view, partner);
  return cheapest(bids.length > 0 ? bids : view.legal, view);
};

/** The first maxims: lead an ace or else the longest suit, second hand low and third hand high. */
export const maximCard: Habit = (view, partner) => {
  const { legal, trick } = view;
  if (trick.length === 0) return maximLead(view);
  const overtakers = bidsIn(view, partner).filter((card) => suitOf(card) === suitLed(trick));
  if (overtakers.length === 0 || trick.length === 3) return thriftyCard(view, partner);
  const highest = bestBy(overtakers, strengthOf);
  return trick.length === 2 || strengthOf(highest) === ACE ? highest : cheapest(legal, view);
};

function maximLead(view: TrickView): Card {
  const side = view.hand.filter((card) => suitOf(card) !== view.trump);
  const choice = side.length > 0 ? side : view.hand;
  const suits = choice.map((card) => ofSuit(choice, suitOf(card)));
  const longest = bestBy(suits, (suit) => suit.length);
  return choice.find((card) => strengthOf(card) === ACE) ?? cheapest(longest, view);
}

/** The cards that would top the trick, unless it looks like the partner's already. */
function bidsIn({ legal, trick, trump }: TrickView, partner?: Seat): Card[] {
  if (trick.length === 0) return [];
  const { seat, card: best } = winningPlay(trick, trump);
  const looksSafe =
    trick.length === 3 || strengthOf(best) >= JACK || suitOf(best) !== suitLed(trick);
  return seat === partner && looksSafe ? [] : legal.filter((card) => beats(card, best, trump));
}

function cheapest(cards: readonly Card[], { trump }: TrickView): Card {
  return bestBy(cards, (card) => -strengthOf(card) - (suitOf(card) === trump ? RANKS.length : 0));
}

/** Plays as `early` does until its hand is down to a number of cards, and then as `late` does. */
export function sharperAtTheEnd<T extends PlayerTypes & { view: TrickView }>(
  cardCount: number,
  early: CreatePlayer<T>,
  late: CreatePlayer<T>,
): CreatePlayer<T> {
  return (place) => {
    const [first, second] = [early(place), late(place)];
    return {
      observe(event) {
        first.observe?.(event);
        second.observe?.(event);
      },
      choose: (view, random) =>
        (view.hand.length > cardCount ? first : second).choose(view, random),
    };
  };
}
