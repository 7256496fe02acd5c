// The cards that each turn of the line being searched has yet to try, the likeliest first.
import { codeFor, lowest, withoutLowest, type CardCode, type Holding } from '../search/holding.ts';

const moves = new Int32Array(14 << 6);

/** Where the list of a seat's turn starts. */
export function listFor(left: number, seat: number): number {
  return (left << 6) | (seat << 4);
}

/** The card at a place in a list. */
export function moveAt(place: number): CardCode {
  return (moves[place] as number) & 63;
}

/** The lowest of each run of equal cards, which stands for them all. */
export function distinct(holding: Holding): Holding {
  return holding & ~(holding << 1);
}

/** The strength of the best card of a holding that is the equal of one of them. */
export function bestEqual(holding: Holding, strength: number): number {
  return lowest(~holding & (-1 << strength)) - 1;
}

/** Adds some cards to the end of a list, the lowest first, and gives its new end. */
export function append(end: number, suit: number, cards: Holding): number {
  let place = end;
  for (let rest = cards; rest !== 0; rest = withoutLowest(rest)) {
    moves[place++] = codeFor(suit, lowest(rest));
  }
  return place;
}

/** Puts a card into a list that is in order of merit, and gives its new end. */
export function insert(start: number, end: number, card: CardCode, merit: number): number {
  const move = (merit << 6) | card;
  let place = end;
  for (; place > start && (moves[place - 1] as number) < move; place--) {
    moves[place] = moves[place - 1] as number;
  }
  moves[place] = move;
  return end + 1;
}
