import type { Card } from '../card.ts';

/** How a card has done on the first samples. */
export interface Trial {
  readonly card: Card;
  /** The tricks taken on each sample so far. */
  readonly tricks: number[];
  /** The chance of winning the game, on each of them. */
  readonly chances: number[];
  /** What the search plays for, on each of them. */
  readonly worths: number[];
}

/** A trial on no samples yet. */
export function newTrial(card: Card): Trial {
  return { card, tricks: [], chances: [], worths: [] };
}

/** Values cards on one series of samples, so that luck cancels when they are compared. */
export interface Trials {
  /** Carries a trial on until it has met a number of samples. */
  extend(trial: Trial, sampleCount: number): void;
}
