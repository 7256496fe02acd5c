/** How fast an estimated margin turns into a chance, with one cell left. */
const SHARPNESS = 1.5;

/** The chance of the game that goes with a final margin. A draw is half a win. */
export function chanceOfMargin(margin: number, exact: boolean, freeCells: number): number {
  if (exact) return (Math.sign(margin) + 1) / 2;
  return 1 / (1 + Math.exp((-SHARPNESS * margin) / Math.sqrt(freeCells)));
}
