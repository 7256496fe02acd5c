import { suitOf, type Card, type Suit } from '../tricks/card.ts';
import { shuffleFor } from '../tricks/dealer.ts';
import { afterDeal, dealHands, firstDeal, seatToPlay } from '../tricks/rules.ts';
import type { Seat } from '../tricks/seat.ts';
import type { TrickDeal, TrickState } from '../tricks/state.ts';
import type { GermanSettings } from './settings.ts';
import { HAND_SIZE, playedAndDrawn, scoringTricks } from './stock.ts';

/** A deal of German Whist. The dealer's opponent leads. */
export interface GermanDeal extends TrickDeal {
  readonly dealer: Seat;
  readonly trump: Suit;
  /** The cards that were not dealt, from the top. The first makes trumps. */
  readonly stock: readonly Card[];
}

/** A game of German Whist at one moment, hidden cards and all. */
export interface GermanState extends TrickState<GermanDeal> {
  readonly settings: GermanSettings;
}

/** A game before its first card. */
export function startGerman(
  settings: GermanSettings,
  recordedDeals: readonly GermanDeal[] = [],
): GermanState {
  return { settings, recordedDeals, ...firstDeal(recordedDeals[0] ?? dealOfNumber(settings, 0)) };
}

/** Plays a card from the hand of the seat whose turn it is. A trick that scores does so at once. */
export function playCard(state: GermanState, card: Card): GermanState {
  const { settings, recordedDeals, deal, scores } = state;
  const played = { ...state, ...playedAndDrawn(state, card) };
  const [before, now] = [scoringTricks(state), scoringTricks(played)];
  const after = {
    ...played,
    scores: scores.map((score, seat) => score + now[seat] - before[seat]),
  };
  if (seatToPlay(after) !== null) return after;
  return afterDeal<GermanState>(
    after,
    settings.deals,
    (number) => recordedDeals[number] ?? dealOfNumber(settings, number, deal),
  );
}

function dealOfNumber(
  settings: GermanSettings,
  dealNumber: number,
  previous?: GermanDeal,
): GermanDeal {
  return dealFrom(shuffleFor(settings, dealNumber, previous));
}

/** The deal that a shuffled pack gives. */
export function dealFrom({ dealer, leader, pack }: ReturnType<typeof shuffleFor>): GermanDeal {
  const stock = pack.slice(2 * HAND_SIZE);
  return {
    dealer,
    leader,
    trump: suitOf(stock[0] as Card),
    hands: dealHands(pack, 2, HAND_SIZE),
    stock,
  };
}
