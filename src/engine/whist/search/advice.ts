import type { Random } from '../../player.ts';
import type { Card } from '../card.ts';
import { sureWinners } from '../players/certainty.ts';
import type { Knowledge } from '../players/knowledge.ts';
import { legalCards } from '../trick.ts';
import { contendersIn, lowestEqual } from './contenders.ts';
import { mean, pairedError, race } from './race.ts';
import { newTrial, Trials, type Trial } from './trials.ts';

/** The fewest samples that values rest on, since a clear race ends after only a few. */
const SAMPLES_FOR_VALUES = 200;

/** What the search makes of one card. */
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

/** The search's verdict. `best` plays for the game, so it need not take the most tricks. */
export interface Advice {
  readonly best: Card;
  readonly values: CardValue[];
}

/** The card that `expert` plays for the seat whose turn it is. */
export function bestCard(knowledge: Knowledge, random: Random): Card {
  const contenders = contendersIn(knowledge);
  if (contenders.length === 1) return contenders[0] as Card;
  return race(contenders.map(newTrial), new Trials(knowledge, random), 1).card;
}

/**
 * Values every legal card, and `alsoValue` if it is in the hand, for the seat whose turn it is.
 * `effort` multiplies the samples; at 1, `best` is what `bestCard` gives from the same stream.
 */
export function adviceFor(
  knowledge: Knowledge,
  random: Random,
  effort = 1,
  alsoValue?: Card,
): Advice {
  const tried = contendersIn(knowledge).map(newTrial);
  const trials = new Trials(knowledge, random);
  const best = race(tried, trials, effort);
  const sampleCount = Math.max(best.tricks.length, effort * SAMPLES_FOR_VALUES, 2);
  trials.extend(best, sampleCount);

  // A playout may let a certain win slip, where the seat itself would not.
  const sure = sureWinners(knowledge);
  const chancesOf = ({ card, chances }: Trial): number[] =>
    sure.includes(card) ? chances.map(() => 1) : chances;

  const legal = legalCards(knowledge.hand, knowledge.trick);
  const cards = knowledge.hand.filter((card) => legal.includes(card) || card === alsoValue);
  const values = cards.map((card) => {
    const equal = lowestEqual(knowledge, card);
    let trial = tried.find((one) => one.card === equal);
    if (!trial) tried.push((trial = newTrial(equal)));
    // Cards that left the race early catch up, so that all are valued on the same samples.
    trials.extend(trial, sampleCount);
    return {
      card,
      tricks: mean(trial.tricks),
      noise: pairedError(trial.tricks, best.tricks),
      chance: mean(chancesOf(trial)),
      chanceNoise: pairedError(chancesOf(trial), chancesOf(best)),
    };
  });
  return { best: best.card, values };
}
