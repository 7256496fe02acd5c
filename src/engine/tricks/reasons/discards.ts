import { spelt, speltCount } from '../../words.ts';
import { rankName, suitOf, type Card } from '../card.ts';
import { oneLike, shortening, the, The, thoseAbove, type CardReason } from './choice.ts';
import type { Sight } from './sight.ts';

// Reasons to throw away one card and not another, when the hand has none of the suit led.

const DISCARD = 'Throwing away the wrong card';
/** A card with more than this many above it is not worth keeping for a trick of its own. */
const MOST_ABOVE = 2;

export const winnerThrown: CardReason = {
  kind: DISCARD,
  say({ sight, better, worse }) {
    if (!sight.discards(worse) || !sight.discards(better)) return undefined;
    if (!sight.isMaster(worse) || sight.isMaster(better)) return undefined;
    return `No ${oneLike(worse, sight)} still out could beat ${the(worse)}, so it might win a later trick.`;
  },
};

export const guardLost: CardReason = {
  kind: DISCARD,
  say({ sight, better, worse }) {
    const guarded = sight.discards(worse) ? justGuarded(sight, worse) : undefined;
    if (!guarded || suitOf(better) === suitOf(worse) || justGuarded(sight, better))
      return undefined;
    return `Without ${the(worse)} to guard it, your ${rankName(guarded)} could fall to ${thoseAbove(guarded, sight)}.`;
  },
};

/** The top card of a suit, if it needs this lower card to wait out the higher ones. */
function justGuarded(sight: Sight, card: Card): Card | undefined {
  const [top, ...guards] = sight.held(suitOf(card));
  if (!top || !guards.includes(card) || guards.length > MOST_ABOVE) return undefined;
  return sight.higherOut(top).length === guards.length ? top : undefined;
}

export const suitEmptied: CardReason = {
  kind: DISCARD,
  say(choice) {
    const { sight, better, worse } = choice;
    if (!sight.discards(better) || sight.trumpsHeld.length === 0) return undefined;
    const { length } = sight.held(suitOf(better));
    const isShorter = sight.discards(worse)
      ? length <= 2 && length < sight.held(suitOf(worse)).length
      : length === 1;
    return isShorter && sight.out(suitOf(better)).length > length ? shortening(choice) : undefined;
  },
};

export const likelierLoser: CardReason = {
  kind: DISCARD,
  say({ sight, better, worse, is }) {
    if (!sight.discards(worse) || !sight.discards(better)) return undefined;
    const [few, many] = [sight.higherOut(worse).length, sight.higherOut(better).length];
    if (few >= many || few > MOST_ABOVE) return undefined;
    return `${The(worse)} ${is} nearer to winning a trick than ${the(better)}: ${speltCount(few, 'higher card')} still out, against ${spelt(many)}.`;
  },
};
