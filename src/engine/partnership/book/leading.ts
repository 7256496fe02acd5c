import { codeFor, countOf, highest, lowest } from '../../tricks/search/holding.ts';
import type { CardCode } from '../../tricks/search/holding.ts';
import { NO_TRUMPS } from '../../tricks/search/position.ts';
import { mastersOf, topEquals } from './holdings.ts';
import { LEFT, PARTNER, RIGHT, SELF, TEN, type BookPosition } from './position.ts';

/** With this many trumps, a hand wants them drawn. */
export const LONG_TRUMPS = 5;

/** What speaks for or against leading a side suit. */
const APPEAL = {
  eachCard: 2,
  master: 20,
  sequence: 8,
  partnerRuffs: 16,
  partnersSuit: 10,
  opponentsSuit: -3,
  opponentRuffs: -40,
};

/** The book's lead. */
export function lead(position: BookPosition): CardCode {
  return leadFrom(position, drawsTrumps(position) ? position.trump : bestSideSuit(position));
}

function drawsTrumps(position: BookPosition): boolean {
  const { trump } = position;
  const trumps = position.trumps();
  if (trumps === 0 || position.against(trump) === 0) return false;
  if (position.hasCalled(PARTNER) || position.opened(PARTNER, trump)) return true;
  const hasBest = mastersOf(trumps, position.against(trump)) !== 0;
  return (
    countOf(trumps) >= LONG_TRUMPS || (hasBest && countOf(trumps) >= countOf(position.out(trump)))
  );
}

/** Gives trumps if the hand has nothing else. */
function bestSideSuit(position: BookPosition): number {
  let best = position.trump;
  let bestAppeal = -1000;
  for (let suit = 0; suit < 4; suit++) {
    if (suit === position.trump || position.held(suit) === 0) continue;
    const appeal = appealOf(position, suit);
    if (appeal > bestAppeal) {
      best = suit;
      bestAppeal = appeal;
    }
  }
  return best;
}

function appealOf(position: BookPosition, suit: number): number {
  const held = position.held(suit);
  let appeal = APPEAL.eachCard * countOf(held);
  if (position.mayRuff(LEFT, suit) || position.mayRuff(RIGHT, suit))
    return appeal + APPEAL.opponentRuffs;
  if (cashes(position, suit)) appeal += APPEAL.master;
  else if (hasSequence(position, suit)) appeal += APPEAL.sequence;
  if (position.mayRuff(PARTNER, suit)) appeal += APPEAL.partnerRuffs;
  if (position.opened(PARTNER, suit)) appeal += APPEAL.partnersSuit;
  else if (position.wasLed(suit) && !position.opened(SELF, suit)) appeal += APPEAL.opponentsSuit;
  return appeal;
}

/** The card that the book leads from a suit: the top of winners, a sequence or two cards. */
export function leadFrom(position: BookPosition, suit: number): CardCode {
  const held = position.held(suit);
  const leadsTop = cashes(position, suit) || hasSequence(position, suit) || countOf(held) <= 2;
  return codeFor(suit, leadsTop ? highest(held) : lowest(held));
}

/** Without trumps a lone winner is in no danger, and is kept until its suit has been opened. */
function cashes(position: BookPosition, suit: number): boolean {
  const masters = mastersOf(position.held(suit), position.against(suit));
  if (position.trump !== NO_TRUMPS || position.wasLed(suit)) return masters !== 0;
  return countOf(masters) > 1;
}

function hasSequence(position: BookPosition, suit: number): boolean {
  const held = position.held(suit);
  return highest(held) > TEN && countOf(topEquals(held, position.out(suit))) > 1;
}
