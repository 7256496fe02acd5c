import type { Neighbour } from './board.ts';
import type { TriosCard } from './card.ts';

/** Picks the neighbours, of either colour, that a placed card catches without a battle. */
export type Capture = (card: TriosCard, neighbours: readonly Neighbour[]) => Neighbour[];

/** Same: two or more neighbours that show the value which faces them. */
export const same: Capture = (card, neighbours) => {
  const matching = neighbours.filter(({ side, value }) => value === card[side]);
  return matching.length >= 2 ? matching : [];
};

/** Plus: neighbours whose value, added to the one that faces it, gives another neighbour's sum. */
export const plus: Capture = (card, neighbours) => {
  const sum = ({ side, value }: Neighbour): number => card[side] + value;
  return neighbours.filter((one) =>
    neighbours.some((other) => other !== one && sum(other) === sum(one)),
  );
};
