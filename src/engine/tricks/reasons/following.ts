import { speltCount } from '../../words.ts';
import { rankName, SUIT_NAMES, suitOf } from '../card.ts';
import { isBelow, the, The, type CardReason } from './choice.ts';

// Reasons for or against bidding for a trick that another seat has led.

const WASTE = 'Wasting a high card';
const EARLY_TRUMP = 'Trumping too soon';

export const revoke: CardReason = {
  kind: 'Not following suit',
  say({ sight, worse, have }) {
    const { led } = sight;
    if (!led || suitOf(worse) === led || sight.held(led).length === 0) return undefined;
    return `You ${have} ${SUIT_NAMES[led]}, the suit led, and the rules say to follow suit.`;
  },
};

export const partnerWinning: CardReason = {
  kind: "Taking your partner's trick",
  say({ sight, better, worse, is }) {
    if (!sight.top || !sight.isPartnerWinning) return undefined;
    if (!sight.tops(worse) || sight.tops(better)) return undefined;
    return `Your partner ${is} already winning the trick, with ${the(sight.top.card)}.`;
  },
};

export const missedRuff: CardReason = {
  kind: 'Passing up a trick',
  say({ sight, better, worse, have }) {
    const { led } = sight;
    if (!led || !sight.ruffs(better) || sight.tops(worse) || sight.isPartnerWinning)
      return undefined;
    return `You ${have} no ${SUIT_NAMES[led]}, so ${the(better)} could trump the trick.`;
  },
};

export const cheaperWinner: CardReason = {
  kind: WASTE,
  say({ sight, better, worse, is }) {
    if (!sight.top || !isBelow(better, worse) || !sight.tops(better)) return undefined;
    const isSure = sight.isSure(better);
    if (!isSure && !sight.ruffs(better) && sight.higherOut(better).length > 1) return undefined;
    const aim = isSure ? 'win the trick' : `beat ${the(sight.top.card)}`;
    return `${The(better)} ${is} enough to ${aim}, and would save the ${rankName(worse)} for later.`;
  },
};

export const lostAnyway: CardReason = {
  kind: WASTE,
  say({ sight, better, worse }) {
    if (!sight.top || sight.tops(worse) || sight.tops(better)) return undefined;
    if (!isBelow(better, worse) && !(sight.isTrump(worse) && sight.discards(better)))
      return undefined;
    return `${The(worse)} could not beat ${the(sight.top.card)}, and ${the(better)} would be cheaper to give up.`;
  },
};

export const winnerCanWait: CardReason = {
  kind: 'Playing a high card too soon',
  say({ sight, better, worse }) {
    const { top } = sight;
    if (!top || !isBelow(better, worse) || !sight.tops(worse) || !sight.isMaster(worse))
      return undefined;
    const [rival] = sight.out(suitOf(worse));
    if (!rival || !isBelow(top.card, rival) || !isBelow(better, rival)) return undefined;
    return `${The(worse)} would be spent on the ${rankName(top.card)}, when it could wait to catch the ${rankName(rival)}.`;
  },
};

export const topTrumpSpent: CardReason = {
  kind: EARLY_TRUMP,
  say({ sight, better, worse }) {
    if (!sight.ruffs(worse) || !sight.discards(better) || !sight.isMaster(worse)) return undefined;
    return `No trump still out could beat ${the(worse)}, so it could wait while you throw away ${the(better)}.`;
  },
};

export const partnerToPlay: CardReason = {
  kind: EARLY_TRUMP,
  say({ sight, better, worse, is }) {
    const { top, partner } = sight;
    if (!top || partner === undefined || !sight.isPartnerToPlay) return undefined;
    if (!sight.ruffs(worse) || !sight.discards(better)) return undefined;
    if (!sight.mayHold(partner, suitOf(top.card)).some((card) => sight.tops(card)))
      return undefined;
    return `Your partner ${is} still to play, and might beat ${the(top.card)} without costing you a trump.`;
  },
};

export const trumpSpent: CardReason = {
  kind: EARLY_TRUMP,
  say({ sight, better, worse }) {
    if (!sight.ruffs(worse) || !sight.discards(better) || sight.isMaster(better)) return undefined;
    const { length } = sight.trumpsHeld;
    const spent = length === 1 ? 'your last trump' : `one of your ${speltCount(length, 'trump')}`;
    return `Trumping would cost ${spent}, when you could throw away ${the(better)}, which might never win a trick.`;
  },
};
