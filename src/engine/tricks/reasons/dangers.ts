import { capitalised, speltCount } from '../../words.ts';
import { RANKS, rankName, strengthOf, SUIT_NAMES, suitOf, type Card } from '../card.ts';
import type { Seat } from '../seat.ts';
import { isBelow, oneLike, suitName, the, The, thoseAbove, type CardReason } from './choice.ts';

// Reasons that hold for a lead as for a later card: what could happen to the worse card.

const TEN = RANKS.indexOf('T');
/** Too few cards of a suit to go round the other three seats. */
const FEW = 2;

const TRUMPED = 'Running into a trump';

export const shownOut: CardReason = {
  kind: TRUMPED,
  say({ sight, better, worse, has }) {
    const rufferOf = (card: Card): Seat | undefined =>
      sight.tops(card) ? sight.rufferOf(suitOf(card)) : undefined;
    const seat = rufferOf(worse);
    if (seat === undefined || rufferOf(better) !== undefined) return undefined;
    const fact = `${sight.nameOf(seat)} ${has} shown out of ${suitName(worse)}`;
    if (sight.higherOut(worse).length <= 1)
      return `${fact}, so the ${rankName(worse)} could be trumped.`;
    // A small card loses anyway, and only a side cares to whom.
    if (sight.partner === undefined || sight.led) return undefined;
    return `${fact}, so leading one could give away a trick to a small trump.`;
  },
};

export const fewLeft: CardReason = {
  kind: TRUMPED,
  say({ sight, better, worse, is, are }) {
    const isAtRisk = (card: Card): boolean =>
      !sight.isTrump(card) &&
      sight.out(suitOf(card)).length <= FEW &&
      sight.tops(card) &&
      sight.behind.some((seat) => sight.threatsTo(card, seat).some((out) => sight.isTrump(out)));
    if (!sight.isMaster(worse) || !isAtRisk(worse) || isAtRisk(better)) return undefined;
    const count = sight.out(suitOf(worse)).length;
    const few = `${count === 0 ? '' : 'only '}${speltCount(count, oneLike(worse, sight))}`;
    return `${capitalised(few)} ${count === 1 ? is : are} still out, so ${the(worse)} could well be trumped.`;
  },
};

export const overtrumped: CardReason = {
  kind: TRUMPED,
  say({ sight, better, worse, has }) {
    const { led } = sight;
    if (!led || !sight.ruffs(worse)) return undefined;
    if (sight.ruffs(better) && sight.higherOut(better).length >= sight.higherOut(worse).length)
      return undefined;
    const seat = sight.behind.find(
      (each) => sight.mayRuff(each, led) && sight.threatsTo(worse, each).length > 0,
    );
    if (seat === undefined) return undefined;
    const isRiskShared = sight.ruffs(better) && !sight.isSure(better);
    const more = isRiskShared ? ` more easily than the ${rankName(better)}` : '';
    return `${sight.nameOf(seat)} ${has} shown out of ${SUIT_NAMES[led]}, so ${the(worse)} could be overtrumped${more}.`;
  },
};

export const honourExposed: CardReason = {
  kind: 'Playing a high card too soon',
  say({ sight, better, worse, is, are }) {
    const higher = sight.higherOut(worse);
    if (strengthOf(worse) < TEN || higher.length === 0 || higher.length > FEW) return undefined;
    if (!sight.tops(worse) || sight.ruffs(worse) || isBelow(worse, better)) return undefined;
    if (
      !sight.behind.some((seat) =>
        higher.every((card) => sight.threatsTo(worse, seat).includes(card)),
      )
    )
      return undefined;
    return `${The(worse)} could fall to ${thoseAbove(worse, sight)}, which ${higher.length === 1 ? is : are} still out.`;
  },
};
