import { firstReason, type Checks, type Reason } from '../../play/reason.ts';
import { RANKS, strengthOf, suitOf, SUITS, type Card } from '../card.ts';
import type { Sight } from './sight.ts';

/** Two cards of one hand, of which a search has found one the better. */
interface Choice {
  readonly sight: Sight;
  readonly better: Card;
  readonly worse: Card;
}

export type CardReason = Reason<typeof CHECKS>;

// Several reasons often hold. Each list has the plainest first, and the rules of thumb last.

const ON_LEAD = [
  'shownOut',
  'partnerRuffs',
  'sureTrick',
  'fewLeft',
  'master',
  'drawTrumps',
  'sequence',
  'shortSuit',
  'partnersSuit',
  'trumpLed',
  'ledAway',
  'honourExposed',
  'tooLow',
  'longSuit',
] as const;

const ON_FOLLOWING = [
  'revoke',
  'partnerWinning',
  'shownOut',
  'overtrumped',
  'sureTrick',
  'missedRuff',
  'master',
  'cheaperWinner',
  'winnerThrown',
  'lostAnyway',
  'fewLeft',
  'honourExposed',
  'guardLost',
  'tooLow',
  'topTrumpSpent',
  'partnerToPlay',
  'suitEmptied',
  'trumpSpent',
  'likelierLoser',
  'winnerCanWait',
] as const;

/** Why a card is better than another, which a search has found to be worse. */
export function reasonFor(sight: Sight, better: Card, worse: Card): CardReason | undefined {
  return firstReason(CHECKS, { sight, better, worse }, sight.led ? ON_FOLLOWING : ON_LEAD);
}

const TEN = RANKS.indexOf('T');
/** A suit of this many cards is long. */
export const LONG = 4;
/** A card with no more than this many above it is near the top, and may come to win a trick. */
export const NEAR_TOP = 2;
/** A card with more than this many above it is no real bid for the trick. */
const OUTSIDE_CHANCE = 4;

const CHECKS = {
  // The better card's claim to the trick.

  sureTrick({ sight, better, worse }) {
    const { top, behind } = sight;
    if (!sight.isSure(better) || sight.isSure(worse)) return false;
    if (top && sight.isPartnerWinning && sight.isSafe(top)) return false;
    const drawsTrumps = !top && sight.isTrump(better) && sight.mayBeFollowed(better);
    return { better, isLast: behind.length === 0, drawsTrumps };
  },
  master({ sight, better, worse }) {
    const isWinner = (card: Card): boolean => sight.tops(card) && sight.isMaster(card);
    if (!isWinner(better) || isWinner(worse) || sight.isSure(better)) return false;
    if (sight.top && sight.isPartnerWinning && sight.isMaster(sight.top)) return false;
    return (
      sight.out(suitOf(better)).length > 0 && sight.rufferOf(better) === undefined && { better }
    );
  },
  tooLow({ sight, better, worse }) {
    const few = sight.higherOut(better).length;
    if (!isBelow(worse, better) || !sight.tops(better) || few > OUTSIDE_CHANCE) return false;
    // The card that the worse one would leave winning the trick.
    const left = sight.top && !sight.tops(worse) ? sight.top : worse;
    const holder = left === worse ? 'self' : sight.isPartnerWinning ? 'partner' : 'opponent';
    const many = sight.higherOut(left).length;
    const isGain = sight.behind.length > 0 && (holder === 'opponent' || many > few);
    return isGain && ({ better, worse, left, holder, few, many } as const);
  },

  // What could happen to the worse card.

  shownOut({ sight, better, worse }) {
    const seat = sight.rufferOf(worse);
    if (seat === undefined || sight.rufferOf(better) !== undefined) return false;
    const isSmall = sight.higherOut(worse).length > 1;
    // A small card loses anyway, and only a side cares to whom.
    return (!isSmall || (sight.partner !== undefined && !sight.led)) && { worse, seat, isSmall };
  },
  fewLeft({ sight, better, worse }) {
    const isAtRisk = (card: Card): boolean =>
      !sight.isTrump(card) &&
      sight.out(suitOf(card)).length < sight.othersCount &&
      sight.tops(card) &&
      sight.behind.some((seat) => sight.threatsTo(card, seat).some((out) => sight.isTrump(out)));
    const out = sight.out(suitOf(worse)).length;
    return sight.isMaster(worse) && isAtRisk(worse) && !isAtRisk(better) && { worse, out };
  },
  overtrumped({ sight, better, worse }) {
    const { led } = sight;
    if (!led || !sight.ruffs(worse)) return false;
    if (sight.ruffs(better) && sight.higherOut(better).length >= sight.higherOut(worse).length)
      return false;
    const seat = sight.behind.find(
      (each) => sight.mayRuff(each, led) && sight.threatsTo(worse, each).length > 0,
    );
    const isRiskShared = sight.ruffs(better) && !sight.isSure(better);
    return seat !== undefined && { better, worse, seat, led, isRiskShared };
  },
  honourExposed({ sight, better, worse }) {
    const higher = sight.higherOut(worse);
    if (strengthOf(worse) < TEN || higher.length === 0 || higher.length > NEAR_TOP) return false;
    if (!sight.tops(worse) || sight.ruffs(worse) || isBelow(worse, better)) return false;
    const isExposed = sight.behind.some((seat) =>
      higher.every((card) => sight.threatsTo(worse, seat).includes(card)),
    );
    return isExposed && { worse, higher };
  },

  // What to lead.

  partnerRuffs({ sight, better, worse }) {
    const { partner } = sight;
    if (partner === undefined || !sight.mayRuff(partner, suitOf(better))) return false;
    return !sight.mayRuff(partner, suitOf(worse)) && !sight.isMaster(better) && { better };
  },
  partnersSuit({ sight, better, worse }) {
    const { partner, partnersSuit: suit } = sight;
    if (partner === undefined || suitOf(better) !== suit || suitOf(worse) === suit) return false;
    return sight.mayHold(partner, suit).length > 0 && { better };
  },
  drawTrumps({ sight, better, worse }) {
    if (!sight.isTrump(better) || sight.isTrump(worse)) return false;
    const [held, out] = [sight.trumpsHeld, sight.out(suitOf(better)).length];
    const hasEnough = held >= LONG || (held >= 2 && 2 * held >= out);
    return hasEnough && sight.mayBeFollowed(better) && { held, out };
  },
  trumpLed({ sight, better, worse }) {
    const suit = SUITS.find((each) => sight.held(each).length === 0 && sight.out(each).length > 0);
    return suit && sight.isTrump(worse) && !sight.isTrump(better) && { worse, suit };
  },
  shortSuit({ sight, better, worse }) {
    if (sight.isTrump(better) || sight.trumpsHeld === 0) return false;
    const held = sight.lengthOf(better);
    const isShorter = sight.isTrump(worse) || held < sight.lengthOf(worse);
    // The suit must last for a round after this hand's cards are gone.
    const lasts = sight.out(suitOf(better)).length > sight.othersCount * held;
    return held <= 2 && isShorter && lasts && { better, held };
  },
  sequence({ sight, better, worse }) {
    const next = equalOf(sight, better);
    if (!next || equalOf(sight, worse) || sight.isMaster(worse)) return false;
    return { better, next, higher: sight.higherOut(better) };
  },
  ledAway({ sight, better, worse }) {
    const honour = secondBest(sight, worse);
    if (!honour || suitOf(better) === suitOf(worse) || secondBest(sight, better)) return false;
    return { honour, highest: sight.higherOut(honour)[0] as Card };
  },
  longSuit({ sight, better, worse }) {
    const held = sight.lengthOf(better);
    const isLonger = held >= LONG && held > sight.lengthOf(worse);
    return isLonger && !sight.isTrump(better) && { better, held };
  },

  // Whether to bid for a trick that another seat has led.

  revoke: ({ sight, sight: { led }, worse }) =>
    led && suitOf(worse) !== led && sight.held(led).length > 0 && { led },
  partnerWinning: ({ sight, sight: { top }, better, worse }) =>
    top && sight.isPartnerWinning && sight.tops(worse) && !sight.tops(better) && { top },
  missedRuff: ({ sight, sight: { led }, better, worse }) =>
    led && sight.ruffs(better) && !sight.tops(worse) && !sight.isPartnerWinning && { better, led },
  cheaperWinner({ sight, better, worse }) {
    if (!sight.top || !isBelow(better, worse) || !sight.tops(better)) return false;
    const isSure = sight.isSure(better);
    const isEnough = isSure || sight.ruffs(better) || sight.higherOut(better).length <= 1;
    return isEnough && { better, worse, top: sight.top, isSure };
  },
  lostAnyway({ sight, better, worse }) {
    if (!sight.top || sight.tops(worse) || sight.tops(better)) return false;
    const isCheaper = isBelow(better, worse) || (sight.isTrump(worse) && sight.discards(better));
    return isCheaper && { better, worse, top: sight.top };
  },
  winnerCanWait({ sight, better, worse }) {
    const { top } = sight;
    if (!top || !isBelow(better, worse) || !sight.tops(worse) || !sight.isMaster(worse))
      return false;
    const [rival] = sight.out(suitOf(worse));
    return rival && isBelow(top, rival) && isBelow(better, rival) && { worse, top, rival };
  },
  topTrumpSpent: ({ sight, better, worse }) =>
    sight.ruffs(worse) && sight.discards(better) && sight.isMaster(worse) && { better, worse },
  partnerToPlay({ sight, better, worse }) {
    const { top, partner } = sight;
    if (!top || partner === undefined || !sight.isPartnerToPlay) return false;
    const mayWin = sight.mayHold(partner, suitOf(top)).some((card) => sight.tops(card));
    return mayWin && sight.ruffs(worse) && sight.discards(better) && { top };
  },
  trumpSpent({ sight, better, worse }) {
    if (!sight.ruffs(worse) || !sight.discards(better) || sight.isMaster(better)) return false;
    return { better, held: sight.trumpsHeld };
  },

  // What to throw away.

  winnerThrown({ sight, better, worse }) {
    if (!sight.discards(worse) || !sight.discards(better)) return false;
    return sight.isMaster(worse) && !sight.isMaster(better) && { worse };
  },
  guardLost({ sight, better, worse }) {
    const guarded = sight.discards(worse) && justGuarded(sight, worse);
    if (!guarded || suitOf(better) === suitOf(worse) || justGuarded(sight, better)) return false;
    return { worse, guarded, higher: sight.higherOut(guarded) };
  },
  suitEmptied({ sight, better, worse }) {
    if (!sight.discards(better) || sight.trumpsHeld === 0) return false;
    const held = sight.lengthOf(better);
    const isShort = sight.discards(worse) ? held <= 2 && held < sight.lengthOf(worse) : held === 1;
    return isShort && sight.out(suitOf(better)).length > held && { better, held };
  },
  likelierLoser({ sight, better, worse }) {
    if (!sight.discards(worse) || !sight.discards(better)) return false;
    const [few, many] = [sight.higherOut(worse).length, sight.higherOut(better).length];
    return few < many && few <= NEAR_TOP && { better, worse, few, many };
  },
} satisfies Checks<Choice>;

/** Whether a card is of another's suit, and below it. */
function isBelow(card: Card, other: Card): boolean {
  return suitOf(card) === suitOf(other) && strengthOf(card) < strengthOf(other);
}

/** Another card of the hand that is as strong as this one, if they are near the top of their suit. */
export function equalOf(sight: Sight, card: Card): Card | undefined {
  const above = sight.higherOut(card).length;
  if (above === 0 || above > NEAR_TOP) return undefined;
  return sight
    .held(suitOf(card))
    .find((other) => other !== card && sight.higherOut(other).length === above);
}

/** The hand's lone card above this one that only one card still out beats. */
function secondBest(sight: Sight, card: Card): Card | undefined {
  const [honour, equal] = sight
    .held(suitOf(card))
    .filter((other) => sight.higherOut(other).length === 1);
  return honour && !equal && isBelow(card, honour) ? honour : undefined;
}

/** The top card of a suit, if it needs this lower card to wait out the higher ones. */
function justGuarded(sight: Sight, card: Card): Card | undefined {
  const [top, ...guards] = sight.held(suitOf(card));
  if (!top || !guards.includes(card) || guards.length > NEAR_TOP) return undefined;
  return sight.higherOut(top).length === guards.length ? top : undefined;
}
