import { above, codeFor, countOf, lowest, strengthIn } from '../../tricks/search/holding.ts';
import { suitIn, withoutLowest, type CardCode, type Holding } from '../../tricks/search/holding.ts';
import { lowestOfEquals, mastersOf } from './holdings.ts';
import { LONG_TRUMPS } from './leading.ts';
import { LEFT, SELF, TEN, type BookPosition } from './position.ts';

/** Stands for a strength when the book makes no bid for the trick. */
const LOW = -1;

/** The book's card for a seat that can follow suit. */
export function follow(position: BookPosition): CardCode {
  const { led, trickSize } = position;
  const winners = position.winners(led);
  if (winners === 0) return lowCard(position, led);
  const bid =
    trickSize === 1
      ? secondHand(position, winners)
      : trickSize === 2
        ? thirdHand(position, winners)
        : fourthHand(position, winners);
  return bid === LOW ? lowCard(position, led) : codeFor(led, bid);
}

/** Low, but a master takes an honour or a later round, and one of two masters takes any card. */
function secondHand(position: BookPosition, winners: Holding): number {
  const masters = mastersOf(winners, position.mayHold(LEFT, position.led));
  const canWait = position.isFirstRound() && strengthIn(position.best()) < TEN;
  return countOf(masters) > Number(canWait) ? lowest(masters) : LOW;
}

/** High, with the lowest of equals, unless its partner's card is as good or an honour worth a try. */
function thirdHand(position: BookPosition, winners: Holding): number {
  const rivals = position.mayHold(LEFT, position.led);
  const high = lowestOfEquals(winners, rivals);
  if (!position.isPartnerWinning()) return high;
  const partners = strengthIn(position.best());
  const between = countOf(above(rivals, partners) ^ above(rivals, high));
  const letsHonourRun = between === 1 && partners > TEN && position.isFirstRound();
  return between === 0 || letsHonourRun ? LOW : high;
}

/** Wins as cheaply as it can, and never over its partner. */
function fourthHand(position: BookPosition, winners: Holding): number {
  return position.isPartnerWinning() ? LOW : lowest(winners);
}

/** The lowest card of a suit, or the next one up to begin a call for trumps. */
export function lowCard(position: BookPosition, suit: number): CardCode {
  const held = position.held(suit);
  const higher = withoutLowest(held);
  if (higher !== 0 && wantsTrumps(position) && position.isNewTo(suit)) {
    const card = codeFor(suit, lowest(higher));
    if (canSpare(position, card)) return card;
  }
  return codeFor(suit, lowest(held));
}

function wantsTrumps(position: BookPosition): boolean {
  return (
    position.isOpenToCalls() &&
    countOf(position.trumps()) >= LONG_TRUMPS &&
    !position.hasCalled(SELF)
  );
}

function canSpare(position: BookPosition, card: CardCode): boolean {
  return (
    strengthIn(card) < TEN &&
    suitIn(card) !== position.trump &&
    (position.trickSize === 1 || !position.wouldTop(card))
  );
}
