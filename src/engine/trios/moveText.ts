import { capitalised, counted, does } from '../words.ts';
import type { Flip } from './battle.ts';
import type { Cell } from './board.ts';
import type { TriosMove } from './player.ts';
import type { ByColour, Colour } from './seat.ts';

/** A player as the subject of a sentence that is spoken to `you`. */
function subject(colour: Colour, you?: Colour): string {
  return colour === you ? 'You' : capitalised(colour);
}

/** "Red plays Fox at row 1, column 2. Same flips 2 cards, Combo flips 1 card." */
export function describeMove(
  move: TriosMove & { seat: Colour },
  flips: readonly Pick<Flip, 'cause'>[],
  you?: Colour,
): string {
  const placing = `${does(subject(move.seat, you), 'play')} ${longMove(move)}.`;
  const results = [...new Set(flips.map((flip) => flip.cause))].map((cause) => {
    const count = flips.filter((flip) => flip.cause === cause).length;
    return `${capitalised(cause)} flips ${counted(count, 'card')}`;
  });
  return results.length === 0 ? placing : `${placing} ${results.join(', ')}.`;
}

/** "Fox at 1, 2". */
export function shortMove({ card, row, column }: TriosMove): string {
  return `${card} at ${row}, ${column}`;
}

/** "row 1, column 2". */
export function describeCell({ row, column }: TriosMove): string {
  return `row ${row}, column ${column}`;
}

/** The cells that a text names as `describeCell` does. So a stored reason can be marked too. */
export function cellsNamedIn(text: string): Cell[] {
  return [...text.matchAll(/row (\d+), column (\d+)/g)].map(([, row, column]) => [
    Number(row),
    Number(column),
  ]);
}

/** "Fox at row 1, column 2". */
export function longMove(move: TriosMove): string {
  return `${move.card} at ${describeCell(move)}`;
}

/** "Red wins 6 to 4". */
export function describeResult(
  winner: Colour | 'draw',
  { red, blue }: ByColour<number>,
  you?: Colour,
): string {
  const score = `${Math.max(red, blue)} to ${Math.min(red, blue)}`;
  return winner === 'draw' ? `A draw, ${score}` : `${does(subject(winner, you), 'win')} ${score}`;
}

/** "a win by 2", "a draw" or "a loss by 4". */
export function describeMargin(margin: number): string {
  return margin === 0 ? 'a draw' : `a ${margin > 0 ? 'win' : 'loss'} by ${Math.abs(margin)}`;
}

/** "+2", "0" or "−4", with a question mark if it is an estimate. */
export function signedMargin(margin: number, isExact: boolean): string {
  const sign = margin === 0 ? '' : margin > 0 ? '+' : '−';
  return `${sign}${Math.abs(margin)}${isExact ? '' : '?'}`;
}
