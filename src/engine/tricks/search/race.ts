import { bestBy } from '../../ranking.ts';
import type { Trial, Trials } from './trial.ts';

/** The most that one choice may cost. */
const PLAYOUTS = 1200;
const FIRST_SAMPLES = 40;
/** In standard errors. */
const CLEAR_MARGIN = 2;
/** Each round has this many times the samples of the one before. */
const GROWTH = 1.3;

/** Tries cards on more and more samples, drops those that fall clearly behind, and gives the best. */
export function race(contenders: readonly Trial[], trials: Trials, effort: number): Trial {
  const budget = effort * PLAYOUTS;
  let field = contenders;
  let leader = field[0] as Trial;
  let sampleCount = 0;
  for (let spent = 0; spent < budget && field.length > 1;) {
    // Drawing a sample takes about as long as two playouts.
    const cost = field.length + 2;
    const wanted = sampleCount === 0 ? effort * FIRST_SAMPLES : sampleCount * (GROWTH - 1);
    const added = Math.max(2, Math.ceil(Math.min(wanted, (budget - spent) / cost)));
    sampleCount += added;
    spent += added * cost;
    for (const trial of field) trials.extend(trial, sampleCount);
    leader = bestBy(field, (trial) => mean(trial.worths));
    field = field.filter((trial) => !isClearlyBehind(trial, leader));
  }
  return leader;
}

function isClearlyBehind(trial: Trial, leader: Trial): boolean {
  const gap = mean(leader.worths) - mean(trial.worths);
  return gap > CLEAR_MARGIN * pairedError(trial.worths, leader.worths);
}

/** The average of at least one value. */
export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/** The standard error of the mean difference between two series of at least two pairs. */
export function pairedError(one: readonly number[], other: readonly number[]): number {
  const gaps = one.map((value, index) => value - (other[index] as number));
  const meanGap = mean(gaps);
  return Math.sqrt(mean(gaps.map((gap) => (gap - meanGap) ** 2)) / (gaps.length - 1));
}
