import { capitalised, spelt, speltCount } from '../../words.ts';
import { rankName, suitOf, type Card } from '../card.ts';
import { isBelow, oneLike, the, The, type CardReason } from './choice.ts';

// Reasons that hold for a lead as for a later card: the better card's claim to the trick.

/** A card with more than this many above it is no real bid for a trick. */
const MOST_ABOVE = 4;

export const sureTrick: CardReason = {
  kind: 'Passing up a trick',
  say({ sight, better, worse, is }) {
    if (!sight.isSure(better) || sight.isSure(worse)) return undefined;
    if (sight.top && sight.isPartnerWinning && sight.isSafe(sight.top.card)) return undefined;
    if (sight.behind.length === 0)
      return `${The(better)} would win the trick, with no opponent left to play.`;
    const draws =
      !sight.led &&
      sight.isTrump(better) &&
      sight.behind.some((seat) => sight.mayHold(seat, suitOf(better)).length > 0);
    return `${The(better)} ${is} sure to win the trick${draws ? ', and would draw trumps' : ''}: no opponent could beat it.`;
  },
};

export const master: CardReason = {
  kind: 'Holding back a winner',
  say({ sight, better, worse }) {
    const isWinner = (card: Card): boolean => sight.tops(card) && sight.isMaster(card);
    if (!isWinner(better) || isWinner(worse) || sight.isSure(better)) return undefined;
    const suit = suitOf(better);
    if (sight.out(suit).length === 0 || sight.rufferOf(suit) !== undefined) return undefined;
    if (sight.top && sight.isPartnerWinning && sight.isMaster(sight.top.card)) return undefined;
    return `Only a trump could beat ${the(better)}, and that risk grows the longer it waits.`;
  },
};

export const tooLow: CardReason = {
  kind: 'Playing too low',
  say({ sight, better, worse }) {
    const few = sight.higherOut(better).length;
    if (!isBelow(worse, better) || !sight.tops(better) || few > MOST_ABOVE) return undefined;
    if (sight.behind.length === 0) return undefined;
    const [one, rank] = [oneLike(better, sight), rankName(better)];
    const { top } = sight;
    if (top && !sight.tops(worse) && !sight.isPartnerWinning) {
      const above = `${few === 0 ? '' : 'only '}${speltCount(few, `higher ${one}`)}`;
      return `${The(worse)} could not beat the ${rankName(top.card)}. The ${rank} could, with ${above} still out.`;
    }
    const left = top && !sight.tops(worse) ? top.card : worse;
    const many = sight.higherOut(left).length;
    if (many <= few) return undefined;
    const whose = left === worse ? 'the' : "your partner's";
    return `${capitalised(speltCount(many, one))} still out could beat ${whose} ${rankName(left)}, but ${few === 0 ? 'none' : `only ${spelt(few)}`} could beat the ${rank}.`;
  },
};
