import { firstReason, type Checks, type Reason, type Sentences } from '../../play/reason.ts';
import { either, spelt, speltCount } from '../../words.ts';
import { cardName, rankName, SUIT_NAMES, suitNoun, suitOf, type Card, type Suit } from '../card.ts';
import { equalOf, LONG, NEAR_TOP } from './find.ts';
import type { Sight } from './sight.ts';

// What one card does for its player. Unlike a mistake's reason, it needs no other card to compare.

interface Chosen {
  readonly sight: Sight;
  readonly card: Card;
  readonly legal: readonly Card[];
}

type Purpose = Reason<typeof CHECKS>;

/** The first of these that holds is the one given. */
const CHECKS = {
  forced: ({ legal }) => legal.length === 1 && {},
  sure: ({ sight, card }) => sight.isSure(card) && { isLast: sight.behind.length === 0 },
  ruff: ({ sight, card }) => sight.ruffs(card) && {},
  master: ({ sight, card }) =>
    sight.tops(card) && sight.isMaster(card) && sight.rufferOf(card) === undefined && {},

  partnerRuffs: ({ sight, sight: { led, partner }, card }) =>
    !led && partner !== undefined && sight.mayRuff(partner, suitOf(card)) && {},
  forcesTrump: ({ sight, card }) => !sight.led && sight.rufferOf(card) !== undefined && {},
  drawsTrumps: ({ sight, card }) =>
    !sight.led &&
    sight.isTrump(card) &&
    sight.mayBeFollowed(card) && {
      out: sight.out(suitOf(card)).length,
      higher: sight.higherOut(card),
    },
  partnersSuit: ({ sight, card }) => !sight.led && sight.partnersSuit === suitOf(card) && {},
  sequence({ sight, card }) {
    const next = !sight.led && equalOf(sight, card);
    return next && { next, higher: sight.higherOut(card) };
  },
  longSuit: ({ sight, card }) =>
    !sight.led && sight.lengthOf(card) >= LONG && { held: sight.lengthOf(card) },

  bid: ({ sight, sight: { top }, card }) =>
    top && sight.tops(card) && !isSmall(sight, card) && { top, higher: sight.higherOut(card) },
  leftToPartner: ({ sight, card }) => sight.isPartnerWinning && !sight.tops(card) && {},
  emptiesSuit: ({ sight, card }) =>
    (!sight.led || sight.discards(card)) &&
    !sight.isTrump(card) &&
    sight.trumpsHeld > 0 &&
    sight.lengthOf(card) === 1 &&
    sight.out(suitOf(card)).length > 1 &&
    {},
  low: ({ sight, card, legal }) =>
    isSmall(sight, card) && { isLost: !legal.some((each) => sight.tops(each)) },
  loser: ({ sight, card }) =>
    (!sight.led || sight.discards(card)) &&
    sight.higherOut(card).length > 0 && { higher: sight.higherOut(card) },
} satisfies Checks<Chosen>;

/** Whether a card is the lowest of its suit in the hand, but not the only one. */
function isSmall(sight: Sight, card: Card): boolean {
  const held = sight.held(suitOf(card));
  return held.length > 1 && held.at(-1) === card;
}

/** What a legal card plainly does, if anything. */
export function purposeOf(chosen: Chosen): Purpose | undefined {
  return firstReason(CHECKS, chosen);
}

/** A sentence whose subject is the card. It says "you" to nobody, so it suits any seat. */
export function sayPurpose(purpose: Purpose, card: Card): string {
  return `The ${cardName(card).toLowerCase()} ${predicatesIn(suitOf(card))[purpose.kind](purpose as never)}.`;
}

function predicatesIn(suit: Suit): Sentences<Purpose> {
  const suits = SUIT_NAMES[suit];
  const one = suitNoun(suit);
  const anyOf = (cards: Card[]): string =>
    cards.length > NEAR_TOP
      ? `one of the ${spelt(cards.length)} higher ${suits}`
      : either(cards.map((card) => `the ${rankName(card)}`));
  return {
    forced: () => 'is the only card that may be played',
    sure: ({ isLast }) =>
      isLast
        ? 'wins the trick, with no opponent left to play'
        : 'is sure to win the trick: no opponent can beat it',
    ruff: () => 'trumps the trick',
    master: () => `is the best ${one} left, so only a trump can beat it`,
    partnerRuffs: () => `gives partner, who has shown out of ${suits}, a chance to trump`,
    forcesTrump: () => `makes an opponent who has no ${suits} spend a trump or let it pass`,
    drawsTrumps: ({ out, higher }) =>
      higher.length === out
        ? `cannot beat ${anyOf(higher)}, but draws a trump`
        : `draws trumps, with ${speltCount(out, 'trump')} still out`,
    partnersSuit: () => 'returns the suit that partner led first',
    sequence: ({ next, higher }) =>
      `can drive out ${anyOf(higher)}, and bring the ${rankName(next)} nearer to winning`,
    longSuit: ({ held }) =>
      `comes from a long suit of ${spelt(held)}, whose small cards may win once the others run out`,
    bid: ({ top, higher }) =>
      `beats the ${rankName(top)}, and it takes ${higher.length > 0 ? anyOf(higher) : 'a trump'} to beat it in ${higher.length > 0 ? 'its suit' : 'turn'}`,
    leftToPartner: () => 'leaves the trick to partner, who is winning it',
    emptiesSuit: () => `is the hand's last ${one}: with it gone, ${suits} can be trumped`,
    low: ({ isLost }) =>
      `${isLost ? 'gives up a trick that cannot be won' : 'costs little'}, and keeps the higher ${suits} for later`,
    loser: ({ higher }) => `can be spared, since it could lose to ${anyOf(higher)} anyway`,
  };
}
