import { pick, seededStream, shuffled } from '../play/random.ts';
import { PACK, type Card } from './card.ts';
import { nextSeat, seatsOf, type Seat } from './seat.ts';
import type { TrickSettings } from './state.ts';

/** What chance decides for a deal of a number, from 0, where the deal passes clockwise and the next seat leads. */
export function shuffleFor(
  settings: TrickSettings & { readonly dealer: Seat | 'random' },
  dealNumber: number,
  previous?: { readonly dealer: Seat },
): { dealer: Seat; leader: Seat; pack: Card[] } {
  const { length } = settings.players;
  const random = seededStream(settings.seed, 'deal', dealNumber);
  // It is drawn even when it is not needed, so that fixing the dealer changes no card.
  const drawn = pick(seatsOf(length), random);
  const first = settings.dealer === 'random' ? drawn : settings.dealer;
  const dealer = previous ? nextSeat(previous.dealer, length) : first;
  return { dealer, leader: nextSeat(dealer, length), pack: shuffled(PACK, random) };
}
