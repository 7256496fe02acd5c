import type { Game } from '../../engine/play/game.ts';
import { isCard, PACK, sorted, suitOf, type Card, type Suit } from '../../engine/tricks/card.ts';
import type { TrickTypes } from '../../engine/tricks/game.ts';
import type { TrickMove } from '../../engine/tricks/moveText.ts';
import { cardPlayed } from '../../engine/tricks/rules.ts';
import { nextSeat, seatsOf, type Seat } from '../../engine/tricks/seat.ts';
import {
  afterLastMove,
  type CardPosition,
  type TrickDeal,
  type TrickState,
} from '../../engine/tricks/state.ts';
import { suitLed } from '../../engine/tricks/trick.ts';
import { bestBy } from '../../engine/ranking.ts';
import type { LessonStep, StepWords } from './lesson.ts';

/** A step of a trick game as it is written. The learner is seat 0, and moves are listed as in `QS 2H`. */
export interface TrickStep extends StepWords {
  /** The hands as dealt, from the learner's on. Those left out get the cards that they play, and any others. */
  readonly hands?: readonly string[];
  /** Seat 0 unless it says. */
  readonly leader?: Seat;
  /** The moves before the learner's. A number stands for so many of the last legal move. */
  readonly before?: string | number;
  readonly accepts?: string;
  /** The moves after it. Without them, the others finish the trick with their last legal cards. */
  readonly then?: string;
}

/** The players of a lesson at a table of four. */
export const FOUR_AT_A_LESSON = {
  seed: 'lesson',
  players: ['human', 'level3', 'level3', 'level3'],
  names: ['You', 'West', 'North', 'East'],
};

function movesOf(text = ''): TrickMove[] {
  return text.split(' ').flatMap((word) => (word === '' ? [] : isCard(word) ? word : Number(word)));
}

/** The cards of a written list. */
export function cardsOf(text?: string): Card[] {
  return movesOf(text).filter(isCard);
}

/** Makes steps of written ones. `start` gives the game before its first move. */
export function trickSteps<T extends TrickTypes, Own extends TrickStep>(
  game: Game<T>,
  start: (step: Own) => T['state'],
  steps: readonly Own[],
): LessonStep[] {
  const lastLegal = (state: T['state']): T['move'] => game.legalMoves(state).at(-1) as T['move'];
  return steps.map((step) => {
    const { before, accepts, then } = step;
    const moves =
      typeof before === 'number' ? Array.from<undefined>({ length: before }) : movesOf(before);
    return {
      ...step,
      start: () => ({
        game,
        state: moves.reduce(
          (state: T['state'], move) => game.play(state, move ?? lastLegal(state)),
          start(step),
        ),
      }),
      accepts: accepts === undefined ? undefined : movesOf(accepts),
      reply({ state }, repliesMade) {
        if (then !== undefined) return movesOf(then)[repliesMade];
        return afterLastMove(state as TrickState).trick.length > 0
          ? lastLegal(state as TrickState)
          : undefined;
      },
    };
  });
}

/** The deal of a step that lists hands. `spare` cards are in nobody's. */
export function dealOfStep<Trump extends Suit | null>(
  { hands: written = [], leader = 0, before, accepts, then }: TrickStep,
  seatCount: number,
  trump: Trump,
  spare: readonly Card[] = [],
): TrickDeal & { trump: Trump; dealer: Seat } {
  const held = seatsOf(seatCount).map((seat) => new Set(cardsOf(written[seat])));
  const voids = held.map(() => new Set<Suit>());
  const chosen = cardsOf(accepts ?? written[0]).slice(0, 1);
  const shown = [...cardsOf(String(before ?? '')), ...chosen, ...cardsOf(then)];
  let now: CardPosition = {
    deal: { trump, tricks: [] },
    hands: held.map(() => []),
    trick: [],
    toPlay: leader,
  };
  for (const card of shown) {
    const led = suitLed(now.trick);
    if (now.toPlay !== 0) held[now.toPlay].add(card);
    if (led && led !== suitOf(card)) voids[now.toPlay].add(led);
    now = cardPlayed(now, card);
  }
  for (const card of PACK.toReversed()) {
    if (spare.includes(card) || held.some((hand) => hand.has(card))) continue;
    const takers = held.filter(
      (hand, seat) => hand.size < held[0].size && !voids[seat as Seat].has(suitOf(card)),
    );
    if (takers.length > 0) bestBy(takers, ({ size }) => -size).add(card);
  }
  const hands = held.map((hand) => sorted([...hand]));
  return { trump, leader, dealer: nextSeat(leader, seatCount, seatCount - 1), hands };
}
