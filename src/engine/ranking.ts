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
