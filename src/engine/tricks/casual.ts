import type { Random } from '../play/player.ts';
import { pick } from '../play/random.ts';
import { bestBy } from '../ranking.ts';
import { priceOf, ofSuit, RANKS, strengthOf, suitOf, type Card } from './card.ts';
import type { TrickView } from './player.ts';
import type { Seat } from './seat.ts';
import { beats, suitLed, winningPlay } from './trick.ts';

/** Picks evenly among the legal moves. */
export const createLegal = (): {
  choose<Move>(view: { legal: readonly Move[] }, random: Random): Move;
} => ({
  choose: (view, random) => pick(view.legal, random),
});

const JACK = RANKS.indexOf('J');
const ACE = RANKS.indexOf('A');
// The cards on the table at these turns.
const THIRD_HAND = 2;
const LAST_HAND = 3;

/** What a player with no memory has learnt. With none of these, it is a beginner who saves its good cards. */
export interface Habits {
  /** It trumps whenever that tops the trick, and not only when it plays last. */
  readonly trumpsFreely?: true;
  /** Second hand plays low and third hand high, where a beginner just beats the best card so far. */
  readonly knowsItsPlace?: true;
  /** It leads an ace, or else its longest suit, where a beginner leads its lowest card. */
  readonly choosesLeads?: true;
}

/** The card of a player who sees only its hand and the trick on the table. */
export function casualCard(view: TrickView, habits: Habits, partner?: Seat): Card {
  const { legal, trick } = view;
  if (trick.length === 0) return habits.choosesLeads ? chosenLead(view) : cheapest(legal, view);
  const low = cheapest(legal, view);
  const bids = bidsIn(view, partner);
  if (bids.length === 0) return low;
  const lowestBid = cheapest(bids, view);
  if (trick.length === LAST_HAND) return lowestBid;
  if (suitOf(lowestBid) !== suitLed(trick)) return habits.trumpsFreely ? lowestBid : low;
  if (!habits.knowsItsPlace) return lowestBid;
  const high = bestBy(bids, strengthOf);
  return trick.length === THIRD_HAND || strengthOf(high) === ACE ? high : low;
}

function chosenLead(view: TrickView): Card {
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
    trick.length === LAST_HAND || strengthOf(best) >= JACK || suitOf(best) !== suitLed(trick);
  return seat === partner && looksSafe ? [] : legal.filter((card) => beats(card, best, trump));
}

function cheapest(cards: readonly Card[], { trump }: TrickView): Card {
  return bestBy(cards, (card) => -priceOf(card, trump));
}
