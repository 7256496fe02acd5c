import { pick, seededStream, shuffled } from '../random.ts';
import { PACK, sorted, SUITS, type Suit } from './card.ts';
import { parsePbn, type Hands } from './pbn.ts';
import { bySeat, SEATS, type Seat } from './seat.ts';
import type { WhistSettings } from './settings.ts';

/** What chance decides before a deal is played. */
export interface Deal {
  readonly trump: Suit;
  readonly leader: Seat;
  readonly hands: Hands;
}

/** A game's deal of a number, from 0. It does not depend on who sits at the table. */
export function dealOfNumber(settings: WhistSettings, dealNumber: number): Deal {
  // All three are drawn even when the settings fix one, so that fixing it changes no other.
  const random = seededStream(settings.seed, 'deal', dealNumber);
  const trump = pick(SUITS, random);
  const leader = pick(SEATS, random);
  const pack = shuffled(PACK, random);

  const size = settings.nbStartCards;
  return {
    trump: settings.trump === 'random' ? trump : settings.trump,
    leader: settings.leader === 'random' ? leader : settings.leader,
    hands:
      dealNumber === 0 && settings.deal !== null
        ? writtenHands(settings.deal)
        : bySeat((seat) => sorted(pack.slice(seat * size, (seat + 1) * size))),
  };
}

function writtenHands(pbn: string): Hands {
  const result = parsePbn(pbn);
  if ('fault' in result) throw new RangeError(`The deal setting is wrong. ${result.fault}`);
  return result.hands;
}
