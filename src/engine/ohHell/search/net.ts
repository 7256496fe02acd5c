/** How sharply a hidden unit bends at 0. At 1 it would be flat below, where most units stop learning. */
export const BEND = 0.85;

/**
 * A neural net with one hidden layer, which rates the choices in a situation. The inputs that tell
 * of the situation come first, so that they are weighed once for all its choices.
 */
export class Net {
  readonly inputs: Float64Array;
  /** For each hidden unit, a weight for each input and then the unit's own weight in the rating. */
  readonly weights: Float64Array;
  readonly #shared: number;
  readonly #sums: Float64Array;

  constructor(hundredths: readonly (readonly number[])[], shared: number) {
    this.weights = Float64Array.from(hundredths.flat(), (weight) => weight / 100);
    this.inputs = new Float64Array(this.weights.length / hundredths.length - 1);
    this.#shared = shared;
    this.#sums = new Float64Array(hundredths.length);
  }

  /** Takes in the situation that the first inputs now tell of. */
  situate(): void {
    for (let unit = 0; unit < this.#sums.length; unit++)
      this.#sums[unit] = this.#weigh(unit, 0, this.#shared);
  }

  /** Rates the choice that the other inputs now tell of. */
  rate(): number {
    const { length } = this.inputs;
    let rating = 0;
    for (let unit = 0; unit < this.#sums.length; unit++) {
      const sum = (this.#sums[unit] as number) + this.#weigh(unit, this.#shared, length);
      rating +=
        (sum + BEND * Math.abs(sum)) * (this.weights[unit * (length + 1) + length] as number);
    }
    return rating;
  }

  #weigh(unit: number, from: number, to: number): number {
    const { inputs, weights } = this;
    const row = unit * (inputs.length + 1);
    let sum = 0;
    for (let input = from; input < to; input++)
      sum += (inputs[input] as number) * (weights[row + input] as number);
    return sum;
  }
}
