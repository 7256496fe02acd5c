import { pick, seededStream, shuffled } from '../play/random.ts';
import { PACK, SUITS, type Suit } from '../tricks/card.ts';
import { handsOf } from '../tricks/rules.ts';
import { SEATS } from '../tricks/seat.ts';
import type { TrickDeal } from '../tricks/state.ts';
import type { WhistSettings } from './settings.ts';

/** A deal of Whist, which always has trumps. */
export interface Deal extends TrickDeal {
  readonly trump: Suit;
}

/** A game's deal of a number, from 0. It does not depend on who sits at the table. */
export function dealOfNumber(settings: WhistSettings, dealNumber: number): Deal {
  // All three are drawn even when the settings fix one, so that fixing it changes no other.
  const random = seededStream(settings.seed, 'deal', dealNumber);
  const trump = pick(SUITS, random);
  const leader = pick(SEATS, random);
  const pack = shuffled(PACK, random);
  return {
    trump: settings.trump === 'random' ? trump : settings.trump,
    leader: settings.leader === 'random' ? leader : settings.leader,
    hands: handsOf(settings, dealNumber, pack, settings.nbStartCards),
  };
}
