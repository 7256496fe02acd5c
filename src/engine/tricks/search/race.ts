import { bestBy } from '../../ranking.ts';
import type { Card } from '../card.ts';
import { encode, type CardCode } from './holding.ts';

/** What a trick is worth beside winning the game, so that a decided game is still played well. */
export const TRICK_WORTH = 0.01;

/** The most that one choice may cost. */
const PLAYOUTS = 1200;
const FIRST_SAMPLES = 40;
/** In standard errors. */
const CLEAR_MARGIN = 2;
/** Each round has this many times the samples of the one before. */
const GROWTH = 1.3;

/** How a move does on one sample. */
export interface MoveResult {
  /** The tricks that it brings, or the points in a game that counts those. */
  readonly value: number;
  /** The chance of winning the game. */
  readonly chance: number;
  /** What the move must make up for, as a part of that chance. */
  readonly handicap: number;
}

/** Tries a move on the sample of a number. All moves meet the same samples, so that luck cancels. */
export type TryMove<Move> = (move: Move, sample: number) => MoveResult;

/** The same in the fast searches, which know a card by its code. */
export type TryCard = TryMove<CardCode>;

export function byCode(tryCard: TryCard): TryMove<Card> {
  return (card, sample) => tryCard(encode(card), sample);
}

/** How a move has done on each of the first samples. */
export class Trial<Move> {
  readonly move: Move;
  readonly values: number[] = [];
  readonly chances: number[] = [];
  /** What the search plays for. */
  readonly worths: number[] = [];
  readonly #tryMove: TryMove<Move>;

  constructor(move: Move, tryMove: TryMove<Move>) {
    this.move = move;
    this.#tryMove = tryMove;
  }

  /** Carries on until it has met a number of samples. */
  extend(sampleCount: number): void {
    for (let sample = this.values.length; sample < sampleCount; sample++) {
      const { value, chance, handicap } = this.#tryMove(this.move, sample);
      this.values.push(value);
      this.chances.push(chance);
      this.worths.push(chance + TRICK_WORTH * value - handicap);
    }
  }
}

/** Tries moves on more and more samples, drops those that fall clearly behind, and gives the best. */
export function race<Move>(contenders: readonly Trial<Move>[], effort: number): Trial<Move> {
  const budget = effort * PLAYOUTS;
  let field = contenders;
  let leader = field[0] as Trial<Move>;
  let sampleCount = 0;
  for (let spent = 0; spent < budget && field.length > 1;) {
    // Drawing a sample takes about as long as two playouts.
    const cost = field.length + 2;
    const wanted = sampleCount === 0 ? effort * FIRST_SAMPLES : sampleCount * (GROWTH - 1);
    const added = Math.max(2, Math.ceil(Math.min(wanted, (budget - spent) / cost)));
    sampleCount += added;
    spent += added * cost;
    for (const trial of field) trial.extend(sampleCount);
    leader = bestBy(field, (trial) => mean(trial.worths));
    field = field.filter((trial) => !isClearlyBehind(trial, leader));
  }
  return leader;
}

function isClearlyBehind<Move>(trial: Trial<Move>, leader: Trial<Move>): boolean {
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
