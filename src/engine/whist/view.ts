import type { Seat } from '../tricks/seat.ts';
import { lastStep } from '../tricks/state.ts';
import { cardEventsOf, trickViewOf } from '../tricks/view.ts';
import type { WhistEvent, WhistRules, WhistView } from './player.ts';
import type { WhistState } from './rules.ts';

/** The settings that a player is told. */
export function rulesOf({ settings }: WhistState): WhistRules {
  const { nbStartCards, winningScore, enforceRules } = settings;
  return { nbStartCards, winningScore, enforceRules };
}

/** What a seat can see. */
export const viewOf: (state: WhistState, seat: Seat) => WhistView = trickViewOf;

/** What a seat hears of the step that led to a state. */
export function eventsOf(state: WhistState, seat: Seat): WhistEvent[] {
  const step = lastStep(state);
  const events: WhistEvent[] = cardEventsOf(step, state.scores);
  if (state.winner !== null)
    events.push({ type: 'end', winner: state.winner, scores: [...state.scores] });
  if (step.newDeal) {
    const { trump, leader } = step.newDeal;
    events.push({ type: 'deal', hand: [...state.hands[seat]], trump, leader });
  }
  return events;
}
