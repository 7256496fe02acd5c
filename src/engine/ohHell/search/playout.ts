import { SUITS } from '../../tricks/card.ts';
import {
  bitOf,
  encode,
  FULL_SUIT,
  suitIn,
  type CardCode,
  type Holding,
} from '../../tricks/search/holding.ts';
import { holdingIndex, toggle, trumpCode } from '../../tricks/search/position.ts';
import { pointsFor, type OhHellPosition } from '../bidding.ts';
import type { OhHellKnowledge } from '../player.ts';

/** What is settled before a deal's first bid. */
export interface Terms extends Readonly<OhHellPosition['settings']> {
  readonly players: number;
  readonly size: number;
  readonly trump: number;
}

/**
 * A deal as bit masks, which changes in place. A move is a bid while there is bidding, and then a
 * card's code. The deal's own rules took 14 µs to play out four hands of seven before any thought
 * was given to a card, which would be all the time that `expert` has.
 */
export class Playout {
  readonly terms: Terms;
  /** Each seat's holdings, then the undealt pile's. */
  readonly hands = new Int32Array(32);
  /** By suit, the cards that have been neither played nor turned up. */
  readonly unplayed = new Int32Array(4).fill(FULL_SUIT);
  /** By suit, a bit for each seat that has failed to follow it. */
  readonly shownOut = new Int32Array(4);
  readonly bids = new Int32Array(7);
  /** By seat, its bid less its tricks. */
  readonly needs = new Int32Array(7);
  bidCount = 0;
  bidTotal = 0;
  /** The tricks still to be won, the current one included. */
  tricksLeft: number;
  toPlay: number;
  /** How many cards the current trick has. The next three fields mean nothing while it is 0. */
  trickSize = 0;
  led = 0;
  best: CardCode = 0;
  winner = 0;

  constructor(terms: Terms, leader = 0) {
    this.terms = terms;
    this.tricksLeft = terms.size;
    this.toPlay = leader;
  }

  /** Becomes the same as another playout of the same terms. */
  copy(other: Playout): this {
    this.hands.set(other.hands);
    this.unplayed.set(other.unplayed);
    this.shownOut.set(other.shownOut);
    this.bids.set(other.bids);
    this.needs.set(other.needs);
    this.bidCount = other.bidCount;
    this.bidTotal = other.bidTotal;
    this.tricksLeft = other.tricksLeft;
    this.toPlay = other.toPlay;
    this.trickSize = other.trickSize;
    this.led = other.led;
    this.best = other.best;
    this.winner = other.winner;
    return this;
  }

  get isBidding(): boolean {
    return this.bidCount < this.terms.players;
  }

  /** The bid that the hook forbids now, or a number below 0. */
  get forbidden(): number {
    const { hook, players, size } = this.terms;
    return hook && this.bidCount === players - 1 ? size - this.bidTotal : -1;
  }

  /** What the seat to play holds in a suit. */
  held(suit: number): Holding {
    return this.hands[holdingIndex(this.toPlay, suit)] as number;
  }

  /** The cards of a suit that the seat to play has not seen. */
  out(suit: number): Holding {
    return (this.unplayed[suit] as number) & ~this.held(suit);
  }

  /** The cards of a suit that it may play. */
  playable(suit: number): Holding {
    const isBound = this.trickSize > 0 && suit !== this.led && this.held(this.led) !== 0;
    return isBound ? 0 : this.held(suit);
  }

  /** Whether a card would be the best of the trick so far. */
  tops(card: CardCode): boolean {
    if (this.trickSize === 0) return true;
    return suitIn(card) === suitIn(this.best)
      ? card > this.best
      : suitIn(card) === this.terms.trump;
  }

  /** A seat's points, once the deal is over. */
  points(seat: number): number {
    const bid = this.bids[seat] as number;
    return pointsFor(bid, bid - (this.needs[seat] as number), this.terms.scoring);
  }

  /** How far those are over the mean of the others'. */
  leadOf(seat: number): number {
    const { players } = this.terms;
    let total = 0;
    for (let each = 0; each < players; each++) total += this.points(each);
    return (players * this.points(seat) - total) / (players - 1);
  }

  play(move: number): this {
    const seat = this.toPlay;
    this.toPlay = seat + 1 === this.terms.players ? 0 : seat + 1;
    if (this.isBidding) {
      this.bids[seat] = this.needs[seat] = move;
      this.bidCount++;
      this.bidTotal += move;
      return this;
    }
    const suit = suitIn(move);
    (this.hands[holdingIndex(seat, suit)] as number) &= ~bitOf(move);
    (this.unplayed[suit] as number) &= ~bitOf(move);
    if (this.trickSize === 0) this.led = suit;
    if (suit !== this.led) (this.shownOut[this.led] as number) |= 1 << seat;
    if (this.tops(move)) {
      this.best = move;
      this.winner = seat;
    }
    if (++this.trickSize === this.terms.players) {
      (this.needs[this.winner] as number)--;
      this.toPlay = this.winner;
      this.trickSize = 0;
      this.tricksLeft--;
    }
    return this;
  }
}

/** The deal as a seat knows it, with only its own hand filled in. `beforeMove` hears each move on the way. */
export function playoutOf(
  knowledge: OhHellKnowledge,
  beforeMove?: (then: Playout, move: number) => void,
): Playout {
  const { seat, deal, bidding } = knowledge;
  const { players, hook, scoring } = knowledge.rules;
  const terms = { players, hook, scoring, size: deal.dealt.length, trump: trumpCode(deal.trump) };
  const now = new Playout(terms, bidding.leader);
  const played = deal.plays.map(({ card }) => encode(card));
  const unplayed = [...knowledge.hand, ...SUITS.flatMap((suit) => knowledge.stillOut(suit))];
  now.unplayed.fill(0);
  for (const card of [...played, ...unplayed.map(encode)]) toggle(now.unplayed, 0, card);
  for (const card of deal.dealt) toggle(now.hands, seat, encode(card));
  for (const move of [...bidding.bids, ...played]) {
    beforeMove?.(now, move);
    now.play(move);
  }
  return now;
}
