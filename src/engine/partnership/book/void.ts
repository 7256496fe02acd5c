import { above, codeFor, countOf, highest, lowest } from '../../tricks/search/holding.ts';
import { strengthIn, suitIn, type CardCode } from '../../tricks/search/holding.ts';
import { lowCard } from './following.ts';
import { LEFT, type BookPosition } from './position.ts';

/** The book's card for a seat that cannot follow suit. */
export function ruffOrDiscard(position: BookPosition): CardCode {
  const ruffs = position.trumps() === 0 ? 0 : position.winners(position.trump);
  if (ruffs !== 0 && !isPartnerSafe(position)) return codeFor(position.trump, lowest(ruffs));
  return lowCard(position, leastUsefulSuit(position));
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

function useOfLowest(position: BookPosition, suit: number): number {
  const held = position.held(suit);
  const out = position.out(suit);
  const low = lowest(held);
  if (above(out, low) === 0) return 100 - countOf(held);
  const higher = countOf(above(out, highest(held)));
  const isGuard = higher < 3 && countOf(held) === higher + 1;
  return low + (isGuard ? 30 - 8 * higher : 0);
}
