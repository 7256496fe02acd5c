// Tricks that can be counted without a search. Each count is a floor, and never a guess.
import { countOf, FULL_SUIT, highest, type Holding } from '../search/holding.ts';
import { ACE, held } from './endings.ts';
import { deeperBy, proofFor, UNKNOWN, type Proof } from './proof.ts';

const { min, max } = Math;

/** How many of a suit's top cards a holding has, without a gap. */
function topRun(holding: Holding): number {
  return ACE - highest(~holding & FULL_SUIT);
}

/** Proves that a hand's trumps take `need` tricks whoever leads: each enemy trump beats only one. */
function byTrumpsOf(left: number, seat: number, trump: number, need: number): Proof {
  const own = held(left, seat, trump);
  if (countOf(own) < need) return UNKNOWN;
  const theirs = held(left, seat ^ 1, trump) | held(left, seat ^ 3, trump);
  if (countOf(own) - countOf(theirs) >= need) return proofFor(seat);
  for (let rest = own, count = 1; rest !== 0; count++) {
    const strength = highest(rest);
    if (count - countOf(theirs >> strength) >= need) {
      return proofFor(seat) + deeperBy(13 - strength, trump);
    }
    rest ^= 1 << strength;
  }
  return UNKNOWN;
}

/** Proves that a seat's side takes `need` tricks with the trumps of one of its hands. */
export function byTrumps(left: number, seat: number, trump: number, need: number): Proof {
  const proof = byTrumpsOf(left, seat, trump, need);
  return proof === UNKNOWN ? byTrumpsOf(left, seat ^ 2, trump, need) : proof;
}

/**
 * Proves that the leader's side takes `need` tricks at once: one hand cashes its top trumps and
 * its other winners, and then leads to its partner's.
 */
export function byCashing(left: number, leader: number, trump: number, need: number): Proof {
  // A trump led to the partner's ace is as good as the partner's lead.
  const crosses = held(left, leader ^ 2, trump) >> ACE !== 0 && held(left, leader, trump) !== 0;
  const seat = crosses ? leader ^ 2 : leader;
  const ownTrumps = countOf(held(left, seat, trump));
  const partnerTrumps = countOf(held(left, seat ^ 2, trump));
  const nextTrumps = countOf(held(left, seat ^ 1, trump));
  const lastTrumps = countOf(held(left, seat ^ 3, trump));
  const otherTrumps = max(partnerTrumps, nextTrumps, lastTrumps);
  const topTrumps = topRun(held(left, seat, trump));
  const rounds = min(need, topTrumps >= otherTrumps ? ownTrumps : topTrumps);
  let proof = proofFor(seat) + deeperBy(min(rounds, otherTrumps), trump);
  let wanted = need - rounds;
  if (wanted === 0) return proof;
  // A hand with nothing left but trumps would have to ruff a winner.
  if (partnerTrumps > rounds && wanted > left - partnerTrumps) return UNKNOWN;

  let hasEntry = false;
  for (let hand = seat; ; hand ^= 2) {
    for (let suit = 0; suit < 4; suit++) {
      const own = held(left, hand, suit);
      if (own >> ACE === 0 || suit === trump) continue;
      const partner = countOf(held(left, hand ^ 2, suit));
      const next = countOf(held(left, seat ^ 1, suit));
      const last = countOf(held(left, seat ^ 3, suit));
      const others = max(partner, next, last);
      const run = topRun(own);
      let tricks = min(wanted, run >= others ? countOf(own) : run);
      if (nextTrumps > rounds) tricks = min(tricks, next);
      if (lastTrumps > rounds) tricks = min(tricks, last);
      if (tricks === 0) continue;
      hasEntry ||= hand === seat ? false : partner > 0;
      proof += deeperBy(min(tricks, others), suit);
      wanted -= tricks;
    }
    if (hand !== seat) return wanted === 0 && hasEntry ? proof : UNKNOWN;
    if (wanted === 0) return proof;
    if (ownTrumps > rounds && need - rounds > left - ownTrumps) return UNKNOWN;
  }
}
