import type { Card } from './card.ts';

/** What a search makes of one card. */
export interface CardValue {
  readonly card: Card;
  /** The tricks that the seat can expect from the rest of the deal, the current one included. */
  readonly tricks: number;
  /** The standard error of the difference in tricks between this card and the best. */
  readonly noise: number;
  /** The chance of winning the game. */
  readonly chance: number;
  /** As `noise`, for the chance. */
  readonly chanceNoise: number;
}

/** A search's verdict. `best` plays for the game, so it need not take the most tricks. */
export interface Advice {
  readonly best: Card;
  readonly values: CardValue[];
  /** The cards that are certain to win the game. */
  readonly sure: readonly Card[];
}
