import jStat from 'jstat';

const NORMAL_QUANTILE = 1.959964;

/** A 95% interval. */
export type Interval = readonly [low: number, high: number];

/** A whole number from each block of an arena, summed up. */
export interface Sample {
  readonly count: number;
  readonly sum: number;
  readonly sumOfSquares: number;
}

/** Half the width of the interval of an estimate whose variance was judged from some samples. */
export function marginOf(variance: number, sampleCount: number): number {
  return jStat.studentt.inv(0.975, Math.max(1, sampleCount - 1)) * Math.sqrt(variance);
}

/** The interval for the mean of a sample whose values lie between two bounds. */
export function intervalOfMean({ count, sum, sumOfSquares }: Sample, bounds: Interval): Interval {
  if (count < 2) return bounds;
  const [least, most] = bounds;
  const mean = sum / count;
  const variance = (sumOfSquares - sum * mean) / (count - 1);
  if (variance > 0) {
    const margin = marginOf(variance / count, count);
    return [Math.max(least, mean - margin), Math.min(most, mean + margin)];
  }
  // Blocks that all ended alike prove no certainty. Wilson's bound says what share of blocks could
  // still end otherwise, and those might go either way.
  const doubt = NORMAL_QUANTILE ** 2 / (count + NORMAL_QUANTILE ** 2);
  return [mean - doubt * (mean - least), mean + doubt * (most - mean)];
}
