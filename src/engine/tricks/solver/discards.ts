// The order in which a seat that cannot follow suit tries its cards. It never changes the answer.
import {
  codeFor,
  countOf,
  highest,
  lowest,
  withoutLowest,
  type Holding,
} from '../search/holding.ts';
import { ACE, held } from './endings.ts';
import { DISCARDS, RUFFS, type DiscardMerits } from './merits.ts';
import { distinct, insert, listFor } from './moves.ts';

/** The merit of throwing a card of a suit, whichever card it is. */
function bySuit(
  merits: DiscardMerits,
  own: Holding,
  partner: Holding,
  one: Holding,
  other: Holding,
): number {
  const length = countOf(own);
  const theirs = Math.max(countOf(one), countOf(other));
  let merit =
    (merits.length[Math.min(3, length - 1)] as number) +
    (merits.spare[length < theirs ? 0 : length === theirs ? 1 : 2] as number);
  if ((own | partner) >> ACE !== 0) merit += merits.ourAce;
  else if (countOf((one | other) >> highest(own)) === length - 1) merit += merits.unguards;
  if (partner === 0) merit += merits.partnerVoid;
  if (theirs === 0) merit += merits.theirVoid;
  return merit;
}

/**
 * Lists a seat's ruffs and discards, and gives the end of the list. `ruff` is the trump, if any,
 * that is worth playing, and it is safe if no later opponent can beat it.
 */
export function listDiscards(
  left: number,
  seat: number,
  trump: number,
  ruff: Holding,
  isSafe: boolean,
): number {
  const start = listFor(left, seat);
  const trumps = distinct(held(left, seat, trump));
  let end = start;
  for (let rest = trumps; rest !== 0; rest = withoutLowest(rest)) {
    const strength = lowest(rest);
    const merit = 1 << strength !== ruff ? RUFFS.other : isSafe ? RUFFS.safe : RUFFS.forcing;
    end = insert(
      start,
      end,
      codeFor(trump, strength),
      merit + (rest === trumps ? RUFFS.lowest : 0),
    );
  }
  const merits = trumps === 0 ? DISCARDS.withoutTrumps : DISCARDS.withTrumps;
  for (let suit = 0; suit < 4; suit++) {
    const own = held(left, seat, suit);
    if (own === 0 || suit === trump) continue;
    const one = held(left, seat ^ 1, suit);
    const other = held(left, seat ^ 3, suit);
    const merit = bySuit(merits, own, held(left, seat ^ 2, suit), one, other);
    const cards = distinct(own);
    for (let rest = cards; rest !== 0; rest = withoutLowest(rest)) {
      const strength = lowest(rest);
      let total = merit - strength;
      if (rest === cards) total += merits.lowest;
      if (1 << strength > (one | other)) total += merits.winner;
      end = insert(start, end, codeFor(suit, strength), total);
    }
  }
  return end;
}
