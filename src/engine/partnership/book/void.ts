import { above, codeFor, countOf, highest, lowest } from '../../tricks/search/holding.ts';
import { strengthIn, suitIn, type CardCode } from '../../tricks/search/holding.ts';
import { lowCard } from './following.ts';
import { LEFT, PARTNER, type BookPosition } from './position.ts';

/** With this many trumps, they are worth more than a trick that partner may win anyway. */
const STRONG_TRUMPS = 4;

/** What speaks for keeping the lowest card of a suit, besides its strength. */
const USE = { winner: 100, guard: 30, eachHigherCard: -8, eachCard: 2, eachCardWithTrumps: 3 };

/** The book's card for a seat that cannot follow suit. */
export function ruffOrDiscard(position: BookPosition): CardCode {
  const ruffs = position.trumps() === 0 ? 0 : position.winners(position.trump);
  const discard = lowCard(position, leastUsefulSuit(position));
  if (ruffs === 0 || isPartnerSafe(position) || passesDoubtfulCard(position, discard))
    return discard;
  return codeFor(position.trump, lowest(ruffs));
}

/** Second hand, strong in trumps, throws a loser on a card that its partner may beat. */
function passesDoubtfulCard(position: BookPosition, discard: CardCode): boolean {
  const { led, trickSize } = position;
  return (
    trickSize === 1 &&
    countOf(position.trumps()) >= STRONG_TRUMPS &&
    !position.mayRuff(LEFT, led) &&
    above(position.mayHold(PARTNER, led), strengthIn(position.best())) !== 0 &&
    !isMaster(position, discard)
  );
}

/** Whether no card that the seat to play has yet to see outranks one of its own. */
export function isMaster(position: BookPosition, card: CardCode): boolean {
  return above(position.out(suitIn(card)), strengthIn(card)) === 0;
}

/** Whether partner is winning the trick, and no opponent is likely to take it away. */
export function isPartnerSafe(position: BookPosition): boolean {
  if (!position.isPartnerWinning()) return false;
  if (position.trickSize === 3) return true;
  const best = position.best();
  return above(position.mayHold(LEFT, suitIn(best)), strengthIn(best)) === 0;
}

/** Gives trumps if the hand has nothing else. */
function leastUsefulSuit(position: BookPosition): number {
  let best = position.trump;
  let leastUse = 1000;
  for (let suit = 0; suit < 4; suit++) {
    if (suit === position.trump || position.held(suit) === 0) continue;
    const use = useOfLowest(position, suit);
    if (use < leastUse) {
      best = suit;
      leastUse = use;
    }
  }
  return best;
}

/** Short suits go first, but neither a winner nor the last guard of a king or a queen. */
function useOfLowest(position: BookPosition, suit: number): number {
  const held = position.held(suit);
  const length = countOf(held);
  if (isMaster(position, codeFor(suit, lowest(held)))) return USE.winner - length;
  const higher = countOf(above(position.out(suit), highest(held)));
  const isGuard = higher < 3 && length === higher + 1;
  return (
    lowest(held) +
    length * (position.trumps() === 0 ? USE.eachCard : USE.eachCardWithTrumps) +
    (isGuard ? USE.guard + higher * USE.eachHigherCard : 0)
  );
}
