import type { Ruling } from '../play/game.ts';
import { sorted, type Card } from '../tricks/card.ts';
import { judgeCardBy, withoutCard } from '../tricks/rules.ts';
import { bySeat, seatAfter, SEATS, type Seat } from '../tricks/seat.ts';
import type { TrickState } from '../tricks/state.ts';
import { winningPlay } from '../tricks/trick.ts';
import { dealOfNumber, type Deal } from './deal.ts';
import type { WhistSettings } from './settings.ts';

/** A game of Whist at one moment, hidden cards and all. */
export interface WhistState extends TrickState<Deal> {
  readonly settings: WhistSettings;
  readonly winner: Seat | null;
}

/** A game before its first card. */
export function startWhist(
  settings: WhistSettings,
  recordedDeals: readonly Deal[] = [],
): WhistState {
  return withNextDeal({ settings, recordedDeals, pastDeals: [], scores: [0, 0, 0, 0] });
}

function withNextDeal({
  settings,
  recordedDeals,
  pastDeals,
  scores,
}: Pick<WhistState, 'settings' | 'recordedDeals' | 'pastDeals' | 'scores'>): WhistState {
  const number = pastDeals.length;
  const recorded = recordedDeals[number];
  const { trump, leader, hands } = recorded ?? dealOfNumber(settings, number);
  return {
    settings,
    recordedDeals,
    pastDeals,
    deal: { trump, leader, hands, tricks: [] },
    // A record may list a hand in any order.
    hands: recorded ? bySeat((seat) => sorted(hands[seat])) : hands,
    trick: [],
    toPlay: leader,
    scores,
    winner: null,
  };
}

/** Judges the next card. A human must always follow suit, an NPC only under `enforceRules`. */
export function judgeCard(state: WhistState, answer: unknown): Ruling<Card> {
  const { enforceRules, players } = state.settings;
  return judgeCardBy(state, answer, enforceRules || players[state.toPlay] === 'human');
}

/** Plays a card from the hand of the seat whose turn it is. */
export function playCard(state: WhistState, card: Card): WhistState {
  const { settings, recordedDeals, pastDeals, toPlay: seat } = state;
  let { deal, scores } = state;
  const hands = withoutCard(state.hands, seat, card);
  let trick = [...state.trick, { seat, card }];
  let toPlay = seatAfter(seat);
  let winner: Seat | null = null;

  if (trick.length === SEATS.length) {
    const taker = winningPlay(trick, deal.trump).seat;
    const tricks = [...deal.tricks, { plays: trick, winner: taker }];
    deal = { trump: deal.trump, leader: deal.leader, hands: deal.hands, tricks };
    scores = bySeat((each) => state.scores[each] + Number(each === taker));
    trick = [];
    toPlay = taker;
    if (scores[taker] >= settings.winningScore) winner = taker;
    else if (hands[taker].length === 0)
      return withNextDeal({ settings, recordedDeals, pastDeals: [...pastDeals, deal], scores });
  }
  // Field by field, because spreading the old state would take most of the time of a move.
  return { settings, recordedDeals, pastDeals, deal, hands, trick, toPlay, scores, winner };
}
