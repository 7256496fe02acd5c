import type { Game } from '../play/game.ts';
import { historyOf } from '../play/history.ts';
import type { Random } from '../play/player.ts';
import { moveStreams } from '../play/random.ts';
import type { Advice } from './advice.ts';
import type { Card } from './card.ts';
import type { TrickTypes } from './game.ts';
import type { Seat } from './seat.ts';

/** The tricks that each legal card is expected to bring in the rest of the deal. */
export type CardValues = Partial<Record<Card, number>>;

/** The card that `expert` would play, and the value of each legal card. */
export interface Hint {
  readonly best: Card;
  readonly values: CardValues;
}

/** A game's strongest judgement of cards. It works from what one seat has heard, never from a state. */
export interface Adviser<
  T extends TrickTypes,
  Memory extends { observe(event: T['event']): void },
> {
  readonly game: Game<T>;
  newMemory(place: { seat: Seat; rules: T['rules'] }): Memory;
  /** `effort` multiplies the samples; at 1, the best card is the one that `expert` plays. */
  advise(memory: Memory, random: Random, effort?: number, alsoValue?: Card): Advice;
}

/** Each state of a game with what one seat knows in it. The memory is one object, kept up to date. */
export function* memoryThrough<
  T extends TrickTypes,
  Memory extends { observe(event: T['event']): void },
>(adviser: Adviser<T, Memory>, state: T['state'], seat: Seat): Generator<[T['state'], Memory]> {
  const { game } = adviser;
  const memory = adviser.newMemory({ seat, rules: game.rules(state) });
  for (const earlier of historyOf(game, state)) {
    for (const event of game.events(earlier, seat)) memory.observe(event);
    yield [earlier, memory];
  }
}

/** A hint for the seat to move. */
export function hintFor<T extends TrickTypes, Memory extends { observe(event: T['event']): void }>(
  adviser: Adviser<T, Memory>,
  state: T['state'],
): Hint {
  const random = moveStreams(state.settings.seed, state.toPlay)(adviser.game.moves(state).length);
  const [, memory] = [...memoryThrough(adviser, state, state.toPlay)].pop() as [unknown, Memory];
  const { best, values } = adviser.advise(memory, random);
  return { best, values: Object.fromEntries(values.map(({ card, tricks }) => [card, tricks])) };
}
