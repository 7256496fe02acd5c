import type { Random } from '../../play/player.ts';
import { anyCard, Dice } from '../../tricks/search/dice.ts';
import {
  codeFor,
  encode,
  lowest,
  withoutLowest,
  type CardCode,
} from '../../tricks/search/holding.ts';
import { toggle } from '../../tricks/search/position.ts';
import { mean, TRICK_WORTH, type MoveResult, type TryCard } from '../../tricks/search/race.ts';
import { Sampler, type Sample } from '../../tricks/search/sampler.ts';
import type { Seat } from '../../tricks/seat.ts';
import { valueOf } from '../../tricks/solver/search.ts';
import { clearTable } from '../../tricks/solver/table.ts';
import type { Play } from '../../tricks/trick.ts';
import { bookCard } from '../book/book.ts';
import { BookPosition, LEFT, RIGHT } from '../book/position.ts';
import type { PartnershipKnowledge } from '../player.ts';
import { tricksOfSides } from '../sides.ts';
import { prospectsOf } from './prospects.ts';
import { HABITS, inferenceOf, naturalCards, type Habit } from './trust.ts';

/** Samples are solved in this many last tricks. Each trick more would cost three times as much. */
export const SOLVED_TRICKS = 8;
/** In this many, opponents who keep to the book are expected to go on so. That search grows faster still. */
const OUTWITTED_TRICKS = 6;
/** A playout is far cheaper than solving, so an ending has several for each sample that is solved. */
const PLAYOUTS_FOR_EACH_SOLVED = 3;

/**
 * Tries a card by what its tricks do to the score. A card's handicap is the part of a trick by which
 * it must beat a card that has none.
 */
export function playoutsAndEndings(
  knowledge: PartnershipKnowledge,
  handicaps: ReadonlyMap<CardCode, number>,
  random: Random,
): TryCard {
  const sampler = new Sampler(knowledge, inferenceOf(knowledge), random);
  const { now } = sampler;
  const chancesWith = prospectsOf(knowledge);
  const tricksSoFar = tricksOfSides(knowledge.tricks)[knowledge.seat];

  const resultOf = (card: CardCode, { hands }: Sample<Habit>, tricks: number): MoveResult => {
    const chances = chancesWith(hands);
    const chance = chances[tricksSoFar + tricks] as number;
    const lastTrickGain = chance - (chances[tricksSoFar + tricks - 1] ?? chance) + TRICK_WORTH;
    return { value: tricks, chance, handicap: (handicaps.get(card) ?? 0) * lastTrickGain };
  };
  const playout: TryCard = (card, index) => {
    const sample = sampler.at(index);
    return resultOf(card, sample, tricksByTheBook(now, sample, card));
  };
  if (now.tricksLeft > SOLVED_TRICKS) return playout;

  // The proofs of earlier moves stay true, but would pile up in memory.
  clearTable();
  // The book misses fine play and the solver sees too much, so in an ending each has half a say.
  return (card, index) => {
    const first = index * PLAYOUTS_FOR_EACH_SOLVED;
    const playouts = Array.from({ length: PLAYOUTS_FOR_EACH_SOLVED }, (_, step) =>
      playout(card, first + step),
    );
    const sample = sampler.at(first);
    // Perfect play says nothing of a seat that plays any card.
    if (sample.models.some(isAimless)) return average(playouts);
    const estimate = (playouts[0] as MoveResult).value;
    const tricks = canOutwit(now, sample)
      ? tricksAgainstTheBook(now, sample.hands, card, estimate)
      : tricksIfPerfect(now, knowledge.trick, sample.hands, card, estimate);
    return average([average(playouts), resultOf(card, sample, tricks)]);
  };
}

// Scratch space, which each playout sets up afresh.
const position = new BookPosition();
const dice = new Dice(1);

/** The tricks that a card brings the side to play, if a sample is right and all play on by the book. */
function tricksByTheBook(
  now: BookPosition,
  { hands, models, luck }: Sample<Habit>,
  card: CardCode,
): number {
  position.copy(now).hands.set(hands);
  dice.rewind(luck);
  position.play(card);
  while (position.tricksLeft > 0) {
    const habit = models[position.toPlay as Seat];
    position.play(
      isAimless(habit) ? anyCard(position, position.following(), dice) : bookCard(position),
    );
  }
  return tricksSince(now, position);
}

/** The tricks that the side to play now has taken by a later position. */
function tricksSince(now: BookPosition, later: BookPosition): number {
  const firstSide = later.firstSideTricks - now.firstSideTricks;
  return now.toPlay & 1 ? now.tricksLeft - later.tricksLeft - firstSide : firstSide;
}

function canOutwit({ tricksLeft, toPlay }: BookPosition, { models }: Sample<Habit>): boolean {
  const isBookish = (other: number): boolean =>
    models[((toPlay + other) & 3) as Seat] === HABITS[0];
  return tricksLeft <= OUTWITTED_TRICKS && isBookish(LEFT) && isBookish(RIGHT);
}

// Scratch space: a position for each card of one side along a line of play.
const line = Array.from({ length: 2 * OUTWITTED_TRICKS }, () => new BookPosition());

/**
 * The tricks that a card brings if its side goes on with the best of its natural cards, and the
 * opponents by the book. Only lines that take more than `known` are looked for.
 */
export function tricksAgainstTheBook(
  now: BookPosition,
  hands: Int32Array,
  card: CardCode,
  known: number,
): number {
  let most = known;
  const explore = (before: BookPosition, played: CardCode, depth: number): void => {
    const after = (line[depth] as BookPosition).copy(before);
    after.play(played);
    while (after.tricksLeft > 0 && (after.toPlay ^ now.toPlay) & 1) after.play(bookCard(after));
    const reach = tricksSince(now, after) + after.tricksLeft;
    if (after.tricksLeft === 0) most = Math.max(most, reach);
    for (let suit = 0; suit < 4 && reach > most; suit++) {
      if (suit !== after.led && after.following() !== 0) continue;
      for (
        let cards = naturalCards(after, suit);
        cards !== 0 && reach > most;
        cards = withoutLowest(cards)
      )
        explore(after, codeFor(suit, lowest(cards)), depth + 1);
    }
  };
  position.copy(now).hands.set(hands);
  explore(position, card, 0);
  return most;
}

/** The tricks if all play on perfectly. `trick` has the cards on the table, and a close `estimate` saves work. */
export function tricksIfPerfect(
  { tricksLeft: left, trump, toPlay }: BookPosition,
  trick: readonly Play[],
  held: Int32Array,
  card: CardCode,
  estimate: number,
): number {
  const hands = held.slice();
  for (const play of trick) toggle(hands, play.seat, encode(play.card));
  const leader = trick[0]?.seat ?? toPlay;
  const played = trick.map((play) => encode(play.card));
  return valueOf({ hands, left, trump, leader, trick: played }, card, estimate);
}

function isAimless(habit: Habit | undefined): boolean {
  return habit?.book === 0;
}

function average(results: readonly MoveResult[]): MoveResult {
  return {
    value: mean(results.map(({ value }) => value)),
    chance: mean(results.map(({ chance }) => chance)),
    handicap: mean(results.map(({ handicap }) => handicap)),
  };
}
