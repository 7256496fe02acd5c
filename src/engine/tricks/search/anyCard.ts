import type { Dice } from './dice.ts';
import { codeFor, countOf, lowest, withoutLowest, type CardCode, type Holding } from './holding.ts';
import type { Position } from './position.ts';

/** Any of the cards `following` suit, or any card of the hand if there are none. */
export function anyCard(position: Position, following: Holding, dice: Dice): CardCode {
  const skipped = dice.below(following === 0 ? position.tricksLeft : countOf(following));
  return nthCard(position, following === 0 ? 0 : position.led, skipped);
}

/** Counts upwards through the hand from the lowest card of a suit. */
function nthCard(position: Position, firstSuit: number, skipped: number): CardCode {
  let suit = firstSuit;
  let rest = position.held(suit);
  for (let count = countOf(rest); skipped >= count; count = countOf(rest)) {
    skipped -= count;
    rest = position.held(++suit);
  }
  for (; skipped > 0; skipped--) rest = withoutLowest(rest);
  return codeFor(suit, lowest(rest));
}
