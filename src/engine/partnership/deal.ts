import { pick, seededStream, shuffled } from '../play/random.ts';
import { PACK, suitOf, type Card } from '../tricks/card.ts';
import { handsOf } from '../tricks/rules.ts';
import { seatAfter, SEATS, type Seat } from '../tricks/seat.ts';
import type { TrickDeal } from '../tricks/state.ts';
import { HAND_SIZE, type PartnershipSettings } from './settings.ts';

/** A deal of Partnership Whist. The seat after the dealer leads. */
export interface Deal extends TrickDeal {
  readonly dealer: Seat;
  /** The dealer's card that made its suit trumps, or null when no card was turned. */
  readonly turnUp: Card | null;
}

/** A game's deal of a number, from 0. It does not depend on who sits at the table. */
export function dealOfNumber(
  settings: PartnershipSettings,
  dealNumber: number,
  previous?: Deal,
): Deal {
  // All are drawn even when the settings fix one, so that fixing it changes no other.
  const random = seededStream(settings.seed, 'deal', dealNumber);
  const drawn = pick(SEATS, random);
  const hands = handsOf(settings, dealNumber, shuffled(PACK, random), HAND_SIZE);
  const first = settings.dealer === 'random' ? drawn : settings.dealer;
  const dealer = previous ? seatAfter(previous.dealer) : first;
  const leader = seatAfter(dealer);
  if (settings.trump !== 'turnUp') {
    const trump = settings.trump[dealNumber % settings.trump.length] ?? null;
    return { dealer, turnUp: null, trump, leader, hands };
  }
  // The hands are sorted by now, so any of the dealer's cards may have been the last.
  const turnUp = pick(hands[dealer], random);
  return { dealer, turnUp, trump: suitOf(turnUp), leader, hands };
}
