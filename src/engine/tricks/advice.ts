import type { Random } from '../play/player.ts';
import { isCard, ofSuit, strengthOf, suitOf, type Card } from './card.ts';
import type { TrickKnowledge } from './knowledge.ts';
import type { TrickMove } from './moveText.ts';
import { mean, pairedError, race, Trial, type TryMove } from './search/race.ts';
import { beats, winningPlay } from './trick.ts';

type Seen = Pick<TrickKnowledge, 'hand' | 'trick' | 'trump' | 'seats' | 'stillOut'>;

/** What a search makes of one move. */
export interface Estimate<Move = Card> {
  readonly move: Move;
  /** The tricks that the seat can expect from the rest of the deal, the current one included, or its points. */
  readonly value: number;
  /** The standard error of the difference in value between this move and the best. */
  readonly noise: number;
  /** The chance of winning the game. */
  readonly chance: number;
  /** As `noise`, for the chance. */
  readonly chanceNoise: number;
}

/** A search's verdict. `best` plays for the game, so it need not take the most tricks. */
export interface Advice<Move = Card> {
  readonly best: Move;
  readonly values: Estimate<Move>[];
  /** The moves that are certain to win the game. */
  readonly sure: readonly Move[];
}

/** What a game's `expert` searches on one turn. */
export interface SearchPlan<Move = Card> {
  /** The moves that are worth a search. The earlier wins a tie. */
  readonly contenders: readonly Move[];
  /** The moves that are certain to win the game. */
  readonly sure: readonly Move[];
  /** The length of the race, as a multiple of the usual. */
  readonly raceLength: number;
  /** The fewest samples that values rest on, since a clear race ends after only a few. */
  readonly fewestSamples: number;
  /** Begins a series of samples. */
  start(random: Random): TryMove<Move>;
}

/** The move that `expert` makes. */
export function bestMove<Move>(plan: SearchPlan<Move>, random: Random): Move {
  if (plan.contenders.length === 1) return plan.contenders[0] as Move;
  const tryMove = plan.start(random);
  const trials = plan.contenders.map((move) => new Trial(move, tryMove));
  return race(trials, plan.raceLength).move;
}

/**
 * Values some moves of the seat whose turn it is. `effort` multiplies the samples; at 1, `best` is
 * what `bestMove` gives from the same stream.
 */
export function adviceFor<Move extends TrickMove>(
  knowledge: Seen,
  plan: SearchPlan<Move>,
  moves: readonly Move[],
  random: Random,
  effort = 1,
): Advice<Move> {
  const { contenders, sure, raceLength, fewestSamples } = plan;
  const tryMove = plan.start(random);
  const trials = contenders.map((move) => new Trial(move, tryMove));
  const best = race(trials, effort * raceLength);
  const sampleCount = Math.max(best.values.length, effort * fewestSamples, 2);
  best.extend(sampleCount);

  // A playout may let a certain win slip, where the seat itself would not.
  const chancesOf = ({ move, chances }: Trial<Move>): number[] =>
    sure.includes(move) ? chances.map(() => 1) : chances;
  const standIn = (move: Move): Move =>
    isCard(move) ? (lowestEqual(knowledge, move) as Move) : move;

  const values = moves.map((move) => {
    let trial = trials.find((one) => standIn(one.move) === standIn(move));
    if (!trial) trials.push((trial = new Trial(standIn(move), tryMove)));
    // Moves that left the race early catch up, so that all are valued on the same samples.
    trial.extend(sampleCount);
    return {
      move,
      value: mean(trial.values),
      noise: pairedError(trial.values, best.values),
      chance: mean(chancesOf(trial)),
      chanceNoise: pairedError(chancesOf(trial), chancesOf(best)),
    };
  });
  return { best: best.move, values, sure };
}

/** Those of some cards that no lower card could stand in for, the lowest ranks first. */
export function worthTrying(knowledge: Seen, cards: readonly Card[]): Card[] {
  return cards
    .filter((card) => lowestEqual(knowledge, card) === card && !isWasteful(knowledge, card))
    .sort((one, other) => strengthOf(one) - strengthOf(other));
}

/** The lowest card of the hand that no card still in play separates from this one. */
export function lowestEqual(knowledge: Seen, card: Card): Card {
  const { hand, trick, trump } = knowledge;
  const suit = suitOf(card);
  const inPlay = [...knowledge.stillOut(suit)];
  if (trick.length > 0) inPlay.push(winningPlay(trick, trump).card);
  const isBelow = (other: Card): boolean =>
    suitOf(other) === suit && strengthOf(other) < strengthOf(card);
  const floor = Math.max(-1, ...inPlay.filter(isBelow).map(strengthOf));
  return hand.findLast((held) => isBelow(held) && strengthOf(held) > floor) ?? card;
}

/** Whether a lower card of the same suit is sure to leave this trick with the same winner. */
function isWasteful({ hand, trick, trump, seats }: Seen, card: Card): boolean {
  if (trick.length === 0) return false;
  const top = winningPlay(trick, trump).card;
  const lower = ofSuit(hand, suitOf(card)).filter((held) => strengthOf(held) < strengthOf(card));
  if (!beats(card, top, trump)) return lower.length > 0;
  return trick.length === seats.length - 1 && lower.some((held) => beats(held, top, trump));
}
