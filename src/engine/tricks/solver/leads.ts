// The order in which leads are tried. It changes the time taken, never the answer.
import { codeFor, countOf, lowest, withoutLowest } from '../search/holding.ts';
import { held } from './endings.ts';
import { distinct, insert, listFor } from './moves.ts';

/** Lists a seat's leads, and gives the end of the list. */
export function listLeads(left: number, seat: number, trump: number): number {
  const start = listFor(left, seat);
  let end = start;
  for (let suit = 0; suit < 4; suit++) {
    const own = held(left, seat, suit);
    if (own === 0) continue;
    const second = held(left, (seat + 1) & 3, suit);
    const partner = held(left, seat ^ 2, suit);
    const fourth = held(left, (seat + 3) & 3, suit);
    const ruffed =
      (second === 0 && held(left, (seat + 1) & 3, trump) !== 0) ||
      (fourth === 0 && held(left, (seat + 3) & 3, trump) !== 0);
    const partnerRuffs = partner === 0 && held(left, seat ^ 2, trump) !== 0;
    const partnerWins = partner > (second | fourth) || partnerRuffs;
    const merit = (ruffed ? -40 : 0) - 2 * (countOf(second) + countOf(fourth));
    for (let rest = distinct(own); rest !== 0; rest = withoutLowest(rest)) {
      const strength = lowest(rest);
      const wins = 1 << strength > (second | fourth);
      const bonus = wins ? 30 : partnerWins ? 40 - strength : -strength;
      end = insert(start, end, codeFor(suit, strength), merit + bonus);
    }
  }
  return end;
}
