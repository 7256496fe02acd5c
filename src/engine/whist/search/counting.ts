import { greater, isLess } from '../../tricks/search/branchless.ts';
import { gainIn, OVERTAKER, RUFFER, situationIn, situationOfLead, TRICK } from './gains.ts';
import type { Situation } from './gains.ts';
import {
  aboveLowest,
  codeFor,
  countOf,
  lowest,
  withoutLowest,
} from '../../tricks/search/holding.ts';
import type { CardCode, Holding } from '../../tricks/search/holding.ts';
import type { Position } from '../../tricks/search/position.ts';

// The judgement of players/smart.ts, on bit masks and tables. A test holds the two together.
// It leaves out the look for a certain win, which would slow every card of every playout.

const inParts = (length: number, tricksAt: (index: number) => number): Int32Array =>
  Int32Array.from({ length }, (_, index) => Math.round(TRICK * tricksAt(index)));

const RANK_WORTH = Math.round(TRICK * 0.0065);
/** By twice the higher trumps out, plus one if there are too few low trumps to guard it. */
const TRUMP_WORTH = inParts(
  28,
  (index) => 0.24 + 0.3 * 0.65 ** (index >> 1) + (index & 1 ? 0 : 0.2),
);
/** By 24 plus the cards of its suit that will be out when its round comes. */
const SIDE_CARD_WORTH = inParts(38, (index) => 0.56 * Math.min(1, Math.max(0, index - 24) / 9));
/** For each trump held beyond a fair share, counted in thirds. */
const SPARE_TRUMP_GAIN = Math.round((TRICK * 0.047) / 3);
const TRUMP_LEAD_GAIN = Math.round(TRICK * 0.11);
/** By the length of the side suit, from one of the three starts below. */
const SHORTENING_GAIN = inParts(42, (index) =>
  index < 14 ? 0 : (index < 28 ? 0.1 : 0.27) / Math.max(1, index % 14),
);
const NO_SHORTENING = 0;
const SHORTENING_DISCARD = 14;
const SHORTENING_LEAD = 28;

/** A value and a card in one integer, which orders by value and then prefers the earlier suit. */
type RatedCard = number;

const NO_CARD: RatedCard = -(1 << 29);

/** The card that gains most now for what it gives up later, judged without seeing other hands. */
export function countingCard(position: Position): CardCode {
  if (position.trickSize === 0) return cardIn(bestLead(position));
  const { led, trump } = position;
  const following = position.held(led);
  if (following === 0) return cardIn(bestWhenVoid(position));
  const winners = position.winners(led);
  if (winners === 0 || withoutLowest(following) === 0) return codeFor(led, lowest(following));
  const out = position.out(led);
  const situation = situationIn(position) | situationOfLead(position, led);
  const choice =
    led === trump
      ? bestTrump(following, out, winners, situation, OVERTAKER)
      : bestSideCard(following, out, winners, situation | (RUFFER * countOf(position.out(trump))));
  return cardIn(raised(choice, 0, led));
}

function bestLead(position: Position): RatedCard {
  const { trump } = position;
  const common = situationIn(position);
  const trumps = position.held(trump);
  const trumpsOut = position.out(trump);
  const inSideSuit = common | (RUFFER * countOf(trumpsOut));
  const shortening = trumps === 0 ? NO_SHORTENING : SHORTENING_LEAD;
  let best = NO_CARD;
  for (let side = 1; side < 4; side++) {
    const suit = trump ^ side;
    const held = position.held(suit);
    if (held === 0) continue;
    const situation = inSideSuit | situationOfLead(position, suit);
    const choice = bestSideCard(held, position.out(suit), held, situation);
    best = greater(
      best,
      raised(choice, SHORTENING_GAIN[shortening + countOf(held)] as number, suit),
    );
  }
  const choice = bestTrump(
    trumps,
    trumpsOut,
    trumps,
    common | situationOfLead(position, trump),
    OVERTAKER,
  );
  return greater(best, raised(choice, TRUMP_LEAD_GAIN, trump));
}

function bestWhenVoid(position: Position): RatedCard {
  const { trump, led } = position;
  const trumps = position.held(trump);
  const shortening = trumps === 0 ? NO_SHORTENING : SHORTENING_DISCARD;
  let best = NO_CARD;
  for (let side = 1; side < 4; side++) {
    const suit = trump ^ side;
    const held = position.held(suit);
    if (held === 0) continue;
    const choice = ratedSideCard(held, position.out(suit), 0);
    best = greater(
      best,
      raised(choice, SHORTENING_GAIN[shortening + countOf(held)] as number, suit),
    );
  }
  if (trumps === 0) return best;
  const situation = situationIn(position) | situationOfLead(position, led);
  const choice = bestTrump(trumps, position.out(trump), position.winners(trump), situation, RUFFER);
  return greater(best, raised(choice, 0, trump));
}

// Of the cards that lose, and of those that no card out separates, only the lowest can be best.

function bestSideCard(
  held: Holding,
  out: Holding,
  winners: Holding,
  situation: Situation,
): RatedCard {
  let best = held === winners ? NO_CARD : ratedSideCard(held, out, 0);
  for (let rest = winners; rest !== 0;) {
    const higher = aboveLowest(out, rest);
    best = greater(best, ratedSideCard(rest, out, gainIn(situation + OVERTAKER * countOf(higher))));
    rest = aboveLowest(rest, higher);
  }
  return best;
}

/** Each higher trump that is out adds a `threat` to the situation. */
function bestTrump(
  held: Holding,
  out: Holding,
  winners: Holding,
  situation: Situation,
  threat: number,
): RatedCard {
  let best = held === winners ? NO_CARD : ratedTrump(held, held, out, 0);
  for (let rest = winners; rest !== 0;) {
    const higher = aboveLowest(out, rest);
    best = greater(best, ratedTrump(rest, held, out, gainIn(situation + threat * countOf(higher))));
    rest = aboveLowest(rest, higher);
  }
  return best + ((SPARE_TRUMP_GAIN * (3 * countOf(held) - countOf(out))) << 6);
}

/** The lowest of the `top` cards held in a side suit, with its value. */
function ratedSideCard(top: Holding, out: Holding, gain: number): RatedCard {
  const higherCards = countOf(aboveLowest(out | top, top));
  const worth = SIDE_CARD_WORTH[24 + countOf(out) - 2 * higherCards] as number;
  return rated(gain - worth, lowest(top));
}

/** The lowest of the `top` trumps held, with its value. */
function ratedTrump(top: Holding, held: Holding, out: Holding, gain: number): RatedCard {
  const higherOut = countOf(aboveLowest(out, top));
  const worth = TRUMP_WORTH[2 * higherOut + isLess(countOf(held ^ top), higherOut)] as number;
  return rated(gain - worth, lowest(top));
}

/** A card within one suit, which counts as the first until `raised` names it. */
function rated(value: number, strength: number): RatedCard {
  return ((value - RANK_WORTH * strength) << 6) | (strength ^ 63);
}

function raised(choice: RatedCard, gain: number, suit: number): RatedCard {
  return (choice + (gain << 6)) ^ (suit << 4);
}

function cardIn(choice: RatedCard): CardCode {
  return ~choice & 63;
}
