import type { GameTypes } from '../../engine/game.ts';
import type { Position } from '../../engine/games.ts';

/** The entrants by seat in one game of a block. */
export function seatingOf(entrantCount: number, block: number, rotation: number): number[] {
  // The first entrant stays put while the others go through all their orders, one order a block.
  const others = Array.from({ length: entrantCount - 1 }, (_, index) => index + 1);
  const order = [0];
  for (let rest = block; others.length > 0;) {
    const place = rest % others.length;
    rest = Math.floor(rest / others.length);
    order.push(...others.splice(place, 1));
  }
  return [...order.splice(entrantCount - rotation), ...order];
}

/** One game of an arena, before its first move. */
export interface ArenaGame<T extends GameTypes> {
  readonly start: T['state'];
  /** The entrants by seat. */
  readonly seating: readonly number[];
}

/** The types of an arena's entrants, who are the players of the game that describes it. */
export function entrantsOf<T extends GameTypes>({ game, state }: Position<T>): string[] {
  return game.seats.map((seat) => game.occupant(state, seat).type);
}

/** Deals and seats an arena's game of a number, from 1. */
export function gameOfNumber<T extends GameTypes>(
  arena: Position<T>,
  number: number,
): ArenaGame<T> {
  const { game, state } = arena;
  const entrants = entrantsOf(arena);
  const block = Math.floor((number - 1) / entrants.length);
  const seating = seatingOf(entrants.length, block, (number - 1) % entrants.length);
  const start = game.reseat(
    game.deal(state, `${state.settings.seed}/${block}`),
    seating.map((entrant) => entrants[entrant] as string),
  );
  return { start, seating };
}
