import { ACE } from './card.ts';

/** Whether an attacking value beats a defending one. */
export type Comparison = (attack: number, defence: number) => boolean;

/** The higher value wins. */
export const higherWins: Comparison = (attack, defence) => attack > defence;

/** Fallen Ace: as before, and a 1 also beats an A. */
export function fallenAce(beats: Comparison): Comparison {
  return (attack, defence) => beats(attack, defence) || (attack === 1 && defence === ACE);
}

/** Reverse: the value that would have lost wins. */
export function reverse(beats: Comparison): Comparison {
  return (attack, defence) => beats(defence, attack);
}
