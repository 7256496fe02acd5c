// The order in which leads are tried. It changes the time taken, never the answer.
import { codeFor, countOf, highest, lowest, withoutLowest } from '../search/holding.ts';
import { ACE, held, ownersOf } from './endings.ts';
import { LEADS, type LeadMerits } from './merits.ts';
import { distinct, insert, listFor } from './moves.ts';

const { min } = Math;

/** The merit of leading a suit, from the four hands' lengths in it. */
function byLengths(
  merits: LeadMerits,
  own: number,
  second: number,
  partner: number,
  fourth: number,
): number {
  return (
    (merits.ownLength[min(4, countOf(own) - 1)] as number) +
    (merits.secondLength[min(4, countOf(second))] as number) +
    (merits.partnerLength[min(4, countOf(partner))] as number) +
    (merits.fourthLength[min(4, countOf(fourth))] as number)
  );
}

/** The merit of leading a suit, from who holds its three best cards. */
function byTopCards(merits: LeadMerits, owners: number, seat: number): number {
  const ace = ((owners >> (2 * ACE)) - seat) & 3;
  const king = ((owners >> (2 * ACE - 2)) - seat) & 3;
  const queen = ((owners >> (2 * ACE - 4)) - seat) & 3;
  return (merits.aceAndKing[ace * 4 + king] as number) + (merits.queen[queen] as number);
}

/** Lists a seat's leads, and gives the end of the list. */
export function listLeads(left: number, seat: number, trump: number): number {
  const start = listFor(left, seat);
  const secondTrumps = held(left, (seat + 1) & 3, trump);
  const partnerTrumps = held(left, seat ^ 2, trump);
  const fourthTrumps = held(left, (seat + 3) & 3, trump);
  const theirTrumps = secondTrumps | fourthTrumps;
  const plain = theirTrumps === 0 ? LEADS.unruffable : LEADS.ruffable;
  let end = start;
  for (let suit = 0; suit < 4; suit++) {
    const own = held(left, seat, suit);
    if (own === 0) continue;
    const merits = suit === trump ? LEADS.trumps : plain;
    const second = held(left, (seat + 1) & 3, suit);
    const partner = held(left, seat ^ 2, suit);
    const fourth = held(left, (seat + 3) & 3, suit);
    const secondRuff = second === 0 ? secondTrumps : 0;
    const theirRuff = secondRuff | (fourth === 0 ? fourthTrumps : 0);
    const partnerRuff = partner === 0 ? partnerTrumps : 0;
    const isRuffed = theirRuff > partnerRuff;
    const partnerWins = !isRuffed && (partnerRuff !== 0 || partner > (second | fourth));

    let merit = byLengths(merits, own, second, partner, fourth);
    if (isRuffed) merit += secondRuff > partnerRuff ? merits.secondRuffs : merits.fourthRuffs;
    else if (partnerRuff === 0) merit += byTopCards(merits, ownersOf(left, suit), seat);
    else merit += theirRuff === 0 ? merits.partnerRuffs : merits.partnerOverruffs;
    if (partnerTrumps !== 0 && countOf(partner) < countOf(own)) merit += merits.nearsPartnersRuff;
    if (secondTrumps !== 0 && fourthTrumps !== 0) merit += merits.bothHaveTrumps;

    const beating = partnerWins ? merits.beatsUnderPartner : merits.beats;
    const cards = distinct(own);
    for (let rest = cards; rest !== 0; rest = withoutLowest(rest)) {
      const strength = lowest(rest);
      const bit = 1 << strength;
      const beaten = (bit > second ? 1 : 0) | (bit > partner ? 2 : 0) | (bit > fourth ? 4 : 0);
      let total = merit;
      if (!isRuffed) total += beating[beaten] as number;
      if (rest === cards)
        total += partnerWins || isRuffed ? merits.lowestUncontested : merits.lowest;
      if (strength === highest(cards)) total += merits.highest;
      if ((own & (bit << 1)) !== 0) total += merits.sequence;
      end = insert(start, end, codeFor(suit, strength), total);
    }
  }
  return end;
}
