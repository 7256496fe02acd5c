/** The entrants by seat in one game of a block. */
export function seatingOf(entrantCount: number, block: number, rotation: number): number[] {
  // The first entrant stays put while the others go through all their orders, one order a block.
  const others = Array.from({ length: entrantCount - 1 }, (_, index) => index + 1);
  const order = [0];
  for (let rest = block; others.length > 0;) {
    const place = rest % others.length;
    rest = Math.floor(rest / others.length);
    order.push(...others.splice(place, 1));
  }
  return [...order.splice(entrantCount - rotation), ...order];
}
