import { PACK, SUITS } from '../card.ts';
import type { SeenDeal } from '../knowledge.ts';
import { bySeat, SEATS, type BySeat, type Seat } from '../seat.ts';
import { ALL_SUITS, bitOf, encode, suitIn, type CardCode } from './holding.ts';
import { placeOf, Position, type SeatSet } from './position.ts';

/** A card that a seat chose, and the position that it chose it in. */
export interface Decision {
  readonly card: CardCode;
  /** The chooser's hand is a guess, which whoever judges the decision fills in. */
  readonly position: Position;
  /** By suit, the cards that the seat is known to have held then, as it has played them since. */
  readonly known: Int32Array;
  /** A bit for each suit whose cards had a say in the choice. */
  readonly suits: number;
}

/** A deal as one seat has seen it, in the search's terms. */
export interface History {
  /** The position now, with only that seat's hand filled in. */
  readonly now: Position;
  readonly decisions: BySeat<readonly Decision[]>;
}

/** Goes through a deal that a seat has seen. If no card has been played, that seat is to lead. */
export function historyOf(deal: SeenDeal, seat: Seat, ruleBreakers: SeatSet): History {
  const now = new Position();
  now.trump = SUITS.indexOf(deal.trump);
  now.tricksLeft = deal.dealt.length;
  now.undealt = PACK.length - SEATS.length * deal.dealt.length;
  now.toPlay = deal.plays[0]?.seat ?? seat;
  now.ruleBreakers = ruleBreakers;
  for (const card of deal.dealt.map(encode)) {
    (now.hands[placeOf(seat, suitIn(card))] as number) |= bitOf(card);
  }

  const decisions = bySeat((): Decision[] => []);
  for (const play of deal.plays) {
    const card = encode(play.card);
    const suit = suitIn(card);
    if (play.seat !== seat) {
      decisions[play.seat].push({
        card,
        position: new Position().copy(now),
        known: new Int32Array(4),
        suits: now.trickSize > 0 && suit === now.led ? 1 << suit : ALL_SUITS,
      });
      for (const { known } of decisions[play.seat]) (known[suit] as number) |= bitOf(card);
    }
    now.play(card);
  }
  return { now, decisions };
}
