import { above, highest, lowest, type Holding } from '../../tricks/search/holding.ts';

/** The cards of a holding that none of some rival cards can beat. */
export function mastersOf(held: Holding, rivals: Holding): Holding {
  return rivals === 0 ? held : above(held, highest(rivals));
}

/** The highest card of a holding that is not empty, with those that no rival card parts from it. */
export function topEquals(held: Holding, rivals: Holding): Holding {
  return mastersOf(held, rivals & ((1 << highest(held)) - 1));
}

/** The strength of the lowest card that is as good as a holding's highest. */
export function lowestOfEquals(held: Holding, rivals: Holding): number {
  return lowest(topEquals(held, rivals));
}
