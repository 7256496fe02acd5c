import { countOf } from '../../tricks/search/holding.ts';
import { seenFrom, type Position } from '../../tricks/search/position.ts';

// What a card that tops the trick stands to gain, by the estimates of players/odds.ts. That depends
// on a few counts which a search meets again and again, so each answer is worked out once and kept.

/** Values are whole numbers, with this many to a trick. */
export const TRICK = 1 << 21;

/**
 * All that a gain depends on. From the lowest bit: four bits each for the cards out that overtake,
 * that ruff and that are in the suit led, the tricks left and a quarter of the undealt cards; then
 * three each for the other seats void in the suit led, void in trumps and caught breaking the rules;
 * then the size of the trick less two, so that the whole is a signed 31-bit integer, which V8 never
 * has to allocate.
 */
export type Situation = number;

/** The difference that one more overtaking card makes to a situation. */
export const OVERTAKER = 1;
/** The difference that one more ruffing card makes to a situation. */
export const RUFFER = 1 << 4;

const LONG_SHOT = 0.54;
const CACHE_BITS = 16;
/** Pairs of a situation and its gain. What happens to be here never changes an answer. */
const CACHE = new Int32Array(2 << CACHE_BITS);

/** The part of the situation that is the same whichever suit is led. */
export function situationIn(position: Position): Situation {
  const { toPlay } = position;
  return (
    (position.tricksLeft << 12) |
    (position.undealt << 14) |
    (seenFrom(toPlay, position.voidIn(position.trump)) << 23) |
    (seenFrom(toPlay, position.ruleBreakers) << 26) |
    ((position.trickSize - 2) << 29)
  );
}

/** The part of the situation that depends on the suit led. */
export function situationOfLead(position: Position, led: number): Situation {
  return (
    (countOf(position.out(led)) << 8) | (seenFrom(position.toPlay, position.voidIn(led)) << 20)
  );
}

/** What topping the trick is worth in a situation. */
export function gainIn(situation: Situation): number {
  // The cards of one suit differ in their overtakers alone, and so get neighbouring entries.
  const hash = Math.imul(situation >> 4, 0x9e3779b1) >>> (32 - CACHE_BITS);
  const entry = (hash ^ (situation & 15)) << 1;
  if (CACHE[entry] !== situation) remember(entry, situation);
  return CACHE[entry + 1] as number;
}

/**
 * Works a gain out and keeps it. This is one long function so that V8 will not inline it (the limit
 * is 460 bytes of bytecode): inlined, it makes `gainIn` too big to inline into its callers' loops.
 */
function remember(entry: number, situation: Situation): void {
  const overtakers = situation & 15;
  const ruffers = (situation >> 4) & 15;
  const ledOut = (situation >> 8) & 15;
  const handSize = (situation >> 12) & 15;
  const undealt = (situation >> 14) & 60;
  const mayFollow = ~(situation >> 20) & 7;
  const mayRuff = ~(situation >> 23) & 7;
  const lawless = (situation >> 26) & 7;
  const later = 7 >> ((situation >> 29) + 2);
  const ledPlaces = undealt + countOf(mayFollow) * handSize - countOf(mayFollow & ~later);
  const trumpPlaces = undealt + countOf(mayRuff) * handSize - countOf(mayRuff & ~later);

  let chance = 1;
  for (let seat = 1; seat & later; seat <<= 1) {
    const ledShare = seat & mayFollow ? handSize / ledPlaces : 0;
    const trumpShare = seat & mayRuff ? handSize / trumpPlaces : 0;
    if (seat & lawless) {
      chance *= Math.max(0, 1 - (overtakers * ledShare + ruffers * trumpShare) / handSize);
    } else {
      // Multiplies, since `**` may round differently from one machine to another.
      let noneLed = 1;
      let noRuffer = 1;
      let noOvertaker = 1;
      for (let card = 0; card < ledOut; card++) noneLed *= 1 - ledShare;
      for (let card = 0; card < ruffers; card++) noRuffer *= 1 - trumpShare;
      for (let card = 0; card < overtakers; card++) noOvertaker *= 1 - ledShare;
      chance *= noOvertaker - noneLed * (1 - noRuffer);
    }
  }
  CACHE[entry] = situation;
  CACHE[entry + 1] = TRICK * (chance + LONG_SHOT * (Math.sqrt(chance) - chance));
}
