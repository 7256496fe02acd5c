import { cardName, cardSymbol, isCard, type Card } from './card.ts';

/** A card or, in a game with bidding, a number of tricks. */
export type TrickMove = Card | number;

/** "Q♠", or "Bid 2". */
export function moveSymbol(move: TrickMove): string {
  return isCard(move) ? cardSymbol(move) : `Bid ${move}`;
}

/** "the queen of spades", or "a bid of 2". */
export function moveInWords(move: TrickMove): string {
  return isCard(move) ? `the ${cardName(move).toLowerCase()}` : `a bid of ${move}`;
}

/** Tricks against a bid: "1 of 2", or "3, bid 2" once there are too many. */
export function sayAgainstBid(tricks: number, bid: number): string {
  return tricks > bid ? `${tricks}, bid ${bid}` : `${tricks} of ${bid}`;
}

/** The moves for which something has a value. As a key, a bid has become text. */
export function movesIn<Move extends TrickMove>(values: Partial<Record<Move, unknown>>): Move[] {
  return Object.keys(values).map((key) => (isCard(key) ? key : Number(key)) as Move);
}
