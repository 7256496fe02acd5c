/** The item with the highest score; the earliest of them in a tie. */
export function bestBy<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  let best = items[0];
  if (best === undefined) throw new RangeError('There is nothing to choose from.');
  let bestScore = -Infinity;
  for (const item of items) {
    const itemScore = score(item);
    if (itemScore > bestScore) {
      best = item;
      bestScore = itemScore;
    }
  }
  return best;
}

/** What a move gave up: in the game's own unit, and in the chance of winning where that is known. */
interface Cost {
  readonly loss: number;
  readonly chanceLoss?: number;
}

/** Orders mistakes from the worst. The game matters before the points. */
export function costliestFirst(one: Cost, other: Cost): number {
  return (other.chanceLoss ?? 0) - (one.chanceLoss ?? 0) || other.loss - one.loss;
}
