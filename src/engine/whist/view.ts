import type { WhistEvent, WhistRules, WhistView } from './player.ts';
import { isFreshDeal, lastPlay, trickJustWon, type WhistState } from './rules.ts';
import type { Seat } from './seat.ts';
import { legalCards } from './trick.ts';

// All that a player learns passes through this file. It is built field by field from copies, so
// that nothing hidden comes along and nothing that a player changes is seen by anyone else.

/** The settings that a player is told. */
export function rulesOf({ settings }: WhistState): WhistRules {
  const { nbStartCards, winningScore, enforceRules } = settings;
  return { nbStartCards, winningScore, enforceRules };
}

/** What a seat can see. */
export function viewOf(state: WhistState, seat: Seat): WhistView {
  const hand = state.hands[seat];
  return {
    hand: [...hand],
    legal: legalCards(hand, state.trick),
    trump: state.deal.trump,
    trick: state.trick.map((play) => ({ seat: play.seat, card: play.card })),
    scores: [...state.scores],
  };
}

/** What a seat hears of the step that led to a state. */
export function eventsOf(state: WhistState, seat: Seat): WhistEvent[] {
  const events: WhistEvent[] = [];
  const play = lastPlay(state);
  if (play) events.push({ type: 'play', seat: play.seat, card: play.card });
  const trick = trickJustWon(state);
  if (trick) events.push({ type: 'trick', winner: trick.winner, scores: [...state.scores] });
  if (state.winner !== null) {
    events.push({ type: 'end', winner: state.winner, scores: [...state.scores] });
  }
  if (isFreshDeal(state)) {
    const { trump, leader } = state.deal;
    events.push({ type: 'deal', hand: [...state.hands[seat]], trump, leader });
  }
  return events;
}
