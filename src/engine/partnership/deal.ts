import { pick, seededStream, shuffled } from '../play/random.ts';
import { PACK, suitOf, type Card, type Suit } from '../tricks/card.ts';
import { FOUR_SEATS, seatAfter } from '../tricks/fourSeats.ts';
import { handsOf } from '../tricks/pbn.ts';
import type { Seat } from '../tricks/seat.ts';
import type { Hands, TrickDeal } from '../tricks/state.ts';
import { HAND_SIZE, type PartnershipSettings } from './settings.ts';

/** A deal of Partnership Whist. The seat after the dealer leads. */
export interface PartnershipDeal extends TrickDeal {
  readonly dealer: Seat;
  /** The dealer's card that made its suit trumps, or null when no card was turned. */
  readonly turnUp: Card | null;
  /** Set for a board that names no dealer, so that another seed may choose another. */
  readonly anyDealer?: true;
}

/** A deal that is brought in. The settings and the seed decide what it leaves out. */
export interface PbnBoard {
  /** What its file calls it. */
  readonly number?: number;
  readonly hands: Hands;
  readonly dealer?: Seat;
  /** null is no trumps. */
  readonly trump?: Suit | null;
}

/** A game's deal of a number, from 0. It does not depend on who sits at the table. */
export function dealOfNumber(
  settings: PartnershipSettings,
  dealNumber: number,
  previous?: PartnershipDeal,
  board?: PbnBoard,
): PartnershipDeal {
  // As in `shuffleFor`, but a board is not shuffled, so its turned-up card takes an earlier draw.
  const random = seededStream(settings.seed, 'deal', dealNumber);
  const drawn = pick(FOUR_SEATS, random);
  const hands = board?.hands ?? handsOf(settings, dealNumber, shuffled(PACK, random), HAND_SIZE);
  const first = settings.dealer === 'random' ? drawn : settings.dealer;
  const dealer = board?.dealer ?? (previous ? seatAfter(previous.dealer) : first);
  const isOpen = board !== undefined && board.dealer === undefined;
  const dealt = {
    dealer,
    leader: seatAfter(dealer),
    hands,
    ...(isOpen && { anyDealer: isOpen }),
    ...(board?.number && { board: board.number }),
  };
  if (board?.trump !== undefined) return { ...dealt, turnUp: null, trump: board.trump };
  if (settings.trump !== 'turnUp') {
    const trump = settings.trump[dealNumber % settings.trump.length] ?? null;
    return { ...dealt, turnUp: null, trump };
  }
  // The hands are sorted by now, so any of the dealer's cards may have been the last.
  const turnUp = pick(hands[dealer], random);
  return { ...dealt, turnUp, trump: suitOf(turnUp) };
}
