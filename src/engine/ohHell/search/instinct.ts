// How `expert` imagines that every seat bids and plays. Two small nets judge by the hand of the seat to
// move and by what the whole table has seen, and never by another hand.
import {
  above,
  codeFor,
  countOf,
  highest,
  lowest,
  strengthIn,
  suitIn,
  withoutLowest,
  type CardCode,
  type Holding,
} from '../../tricks/search/holding.ts';
import { NO_TRUMPS } from '../../tricks/search/position.ts';
import { pointsFor } from '../bidding.ts';
import { Net } from './net.ts';
import type { Playout } from './playout.ts';
import { BID_WEIGHTS, CARD_WEIGHTS } from './weights.ts';

export const BID_NET = new Net(BID_WEIGHTS, 9);
export const CARD_NET = new Net(CARD_WEIGHTS, 16);

/** For each number of cards, the chance that none of them is with an opponent, or with one yet to play. */
const NONE_HELD = new Float64Array(14);
const NONE_BEHIND = new Float64Array(14);
/** By suit, the chance that a seat yet to play trumps it. */
const RUFFED = new Float64Array(4);

function fillPowers(powers: Float64Array, base: number): void {
  for (let count = 0, power = 1; count < powers.length; count++, power *= base)
    powers[count] = power;
}

function noneOf(chances: Float64Array, cards: Holding): number {
  return chances[countOf(cards)] as number;
}

/** Readies `tricksFrom` for the seat to bid. */
export function sizeUpBidding(now: Playout): void {
  const { players, size, trump } = now.terms;
  const { inputs } = BID_NET;
  inputs[0] = 1;
  inputs[1] = 4 / players - 1;
  inputs[2] = 1 / size;
  inputs[3] = (players * size) / 52;
  inputs[4] = Number(trump === NO_TRUMPS);
  inputs[5] = Number(now.bidCount === 0);
  inputs[6] = Number(now.bidCount === 0) / size;
  inputs[7] = now.bidCount / players;
  // How far the bids so far are over their fair share of the tricks.
  inputs[8] = now.bidTotal / size - now.bidCount / players;
  BID_NET.situate();
  fillPowers(NONE_HELD, 1 - ((players - 1) * size) / (52 - size));
}

/** What a card adds to that seat's bid. */
export function tricksFrom(now: Playout, card: CardCode): number {
  const suit = suitIn(card);
  const isTrump = Number(suit === now.terms.trump);
  const isTop = noneOf(NONE_HELD, above(now.unplayed[suit] as number, strengthIn(card)));
  const { inputs } = BID_NET;
  inputs[9] = isTrump;
  inputs[10] = strengthIn(card) / 12;
  inputs[11] = isTop;
  inputs[12] = isTop * isTrump;
  return 1 / now.terms.players + BID_NET.rate();
}

/** The tricks that the seat to bid expects. */
export function tricksExpected(now: Playout): number {
  sizeUpBidding(now);
  let tricks = 0;
  for (let suit = 0; suit < 4; suit++)
    for (let rest = now.held(suit); rest !== 0; rest = withoutLowest(rest))
      tricks += tricksFrom(now, codeFor(suit, lowest(rest)));
  return tricks;
}

/** The legal bid that is nearest to some tricks. */
export function nearestBid({ forbidden, terms: { size } }: Playout, tricks: number): number {
  const bid = Math.max(0, Math.min(size, Math.round(tricks)));
  if (bid !== forbidden) return bid;
  return bid === 0 || (bid < size && tricks > bid) ? bid + 1 : bid - 1;
}

/** The legal bids, from that one to the furthest. */
export function bidsNear({ forbidden, terms: { size } }: Playout, tricks: number): number[] {
  return [...Array(size + 1).keys()]
    .filter((bid) => bid !== forbidden)
    .sort((one, other) => Math.abs(one - tricks) - Math.abs(other - tricks));
}

/** Readies `rateCard` for the seat to play. */
export function sizeUpPlay(now: Playout): void {
  const { toPlay, tricksLeft, trickSize, needs } = now;
  const { players, trump, scoring } = now.terms;
  const behind = players - 1 - trickSize;
  let unseen = 0;
  for (let suit = 0; suit < 4; suit++) unseen += countOf(now.out(suit));
  // The chance that one seat holds some one card.
  const share = tricksLeft / Math.max(unseen, tricksLeft);
  fillPowers(NONE_HELD, Math.max(0, 1 - (players - 1) * share));
  fillPowers(NONE_BEHIND, 1 - behind * share);

  let [wanted, keenBehind, madeBehind] = [0, 0, 0];
  RUFFED.fill(0);
  for (let place = 1; place < players; place++) {
    const seat = (toPlay + place) % players;
    const need = needs[seat] as number;
    wanted += Math.max(0, need);
    if (place > behind) continue;
    if (need === 0) madeBehind++;
    if (need > 0) keenBehind++;
    if (need !== 0 && trump !== NO_TRUMPS) addRuffsBy(now, seat, share);
  }

  let [highCards, lowCards] = [0, 0];
  for (let suit = 0; suit < 4; suit++) {
    const out = now.out(suit);
    for (let rest = now.held(suit); rest !== 0; rest = withoutLowest(rest)) {
      const higher = above(out, lowest(rest));
      highCards += noneOf(NONE_HELD, higher) * (suit === trump || trump === NO_TRUMPS ? 1 : 0.5);
      if (suit !== trump) lowCards += noneOf(NONE_HELD, out ^ higher);
    }
  }

  const need = needs[toPlay] as number;
  const trumps = trump === NO_TRUMPS ? 0 : countOf(now.held(trump));
  const winnersNeed = trickSize === 0 ? -1 : (needs[now.winner] as number);
  const { inputs } = CARD_NET;
  inputs[0] = 1;
  inputs[1] = Number(need === 0);
  // What one more trick is worth to a bid that is lost.
  inputs[2] = need < 0 ? pointsFor(0, 2, scoring) - pointsFor(0, 1, scoring) : 0;
  inputs[3] = Number(need < 0 || need > tricksLeft);
  inputs[4] = clamped(need / tricksLeft);
  inputs[5] = need >= 0 ? clamped((highCards + 0.4 * trumps - need) / 2) : 0;
  inputs[6] = clamped((wanted + Math.max(0, need) - tricksLeft) / 2);
  inputs[7] = 2 / tricksLeft;
  inputs[8] = trumps / tricksLeft;
  inputs[9] = lowCards / tricksLeft;
  inputs[10] = Number(trickSize === 0);
  inputs[11] = Number(behind === 0);
  inputs[12] = keenBehind / 3;
  inputs[13] = madeBehind / 3;
  inputs[14] = Number(winnersNeed === 0);
  inputs[15] = winnersNeed > 0 ? clamped(winnersNeed / tricksLeft) : 0;
  CARD_NET.situate();
}

function addRuffsBy(now: Playout, seat: number, share: number): void {
  const { trump } = now.terms;
  const hasTrump = 1 - chanceOfVoid(now, seat, trump, share);
  for (let suit = 0; suit < 4; suit++) {
    if (suit === trump || (now.trickSize > 0 && suit !== now.led)) continue;
    const ruffs = hasTrump * chanceOfVoid(now, seat, suit, share);
    (RUFFED[suit] as number) += (1 - (RUFFED[suit] as number)) * ruffs;
  }
}

function chanceOfVoid(now: Playout, seat: number, suit: number, share: number): number {
  if (((now.shownOut[suit] as number) >> seat) & 1) return 1;
  let chance = 1;
  for (let count = countOf(now.out(suit)); count > 0; count--) chance *= 1 - share;
  return chance;
}

function clamped(value: number): number {
  return Math.max(-1, Math.min(1, value));
}

/** How much that seat likes to play a card. */
export function rateCard(now: Playout, card: CardCode): number {
  const suit = suitIn(card);
  const [held, out] = [now.held(suit), now.out(suit)];
  const higher = above(out, strengthIn(card));
  const isTrump = Number(suit === now.terms.trump);
  const tops = Number(now.tops(card));
  // A trump on another suit is beaten only by a seat that cannot follow either.
  const danger = now.trickSize > 0 && suit !== now.led ? 0.4 : 1;
  const wins =
    tops * (1 - danger * (1 - noneOf(NONE_BEHIND, higher))) * (1 - (RUFFED[suit] as number));
  const { inputs } = CARD_NET;
  inputs[16] = tops;
  inputs[17] = wins;
  inputs[18] = now.needs[now.toPlay] === 0 ? -wins : wins;
  inputs[19] = isTrump;
  inputs[20] = noneOf(NONE_HELD, higher);
  inputs[21] = noneOf(NONE_HELD, out ^ higher);
  inputs[22] = 1 - countOf(higher) / (countOf(out) + 1);
  inputs[23] = 1 / countOf(held);
  inputs[24] = noneOf(NONE_HELD, above(out, highest(held)));
  inputs[25] = countOf(above(out, lowest(held))) / (countOf(out) + 1);
  inputs[26] = countOf(out) / 12;
  return CARD_NET.rate();
}

/** The bid, or the code of the card, that the seat to move likes best. */
export function instinctiveMove(now: Playout): number {
  if (now.isBidding) return nearestBid(now, tricksExpected(now));
  let [choices, best, bestRating] = [0, 0, -Infinity];
  for (let suit = 0; suit < 4; suit++) {
    const cards = now.playable(suit);
    choices += countOf(cards);
    if (cards !== 0) best = codeFor(suit, lowest(cards));
  }
  if (choices === 1) return best;
  sizeUpPlay(now);
  for (let suit = 0; suit < 4; suit++) {
    for (let rest = now.playable(suit); rest !== 0; rest = withoutLowest(rest)) {
      const card = codeFor(suit, lowest(rest));
      const rating = rateCard(now, card);
      if (rating <= bestRating) continue;
      best = card;
      bestRating = rating;
    }
  }
  return best;
}
