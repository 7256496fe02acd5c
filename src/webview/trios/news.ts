import type { TriosAdvice } from '../../engine/trios/analysis.ts';
import { describeCard } from '../../engine/trios/card.ts';
import { describeMove, describeResult, longMove } from '../../engine/trios/moveText.ts';
import type { TriosBoard } from '../../protocol/games/trios.ts';
import type { Guide } from '../ui/HowToPlay.tsx';

/** How to play Three Trios. */
export const TRIOS_GUIDE: Guide = {
  rules: [
    'Take turns to place a card in an empty cell: click the card, then the cell.',
    'It battles each opposing card next to it, by the two values that face each other. A beaten card flips to your colour, and battles its own neighbours in turn.',
    'The rules above the board say which value wins. When the grid is full, whoever owns more cards wins, counting the one left in hand.',
  ],
  keys: [
    ['Arrows', 'Go through the hand or the board'],
    ['Enter', 'Pick up the card, or place it'],
    ['Escape', 'Put the card back'],
    ['I', 'Hint'],
    ['H', 'Flip counts'],
    ['R, B, O, M', 'Read out the rules, the last move, the scores, my hand'],
  ],
};

const MOST_FLIPS_NAMED = 8;

/** What has happened between two boards. */
export function triosNews(before: TriosBoard | undefined, board: TriosBoard): string[] {
  const { lastMove, mayMove } = board;
  const isNewMove = !before || before.lastMove?.number !== lastMove?.number;
  return [
    ...(lastMove && isNewMove ? [lastMoveOf(board)] : []),
    ...(board.winner !== null && isNewMove ? [`${resultOf(board)}.`] : []),
    ...(mayMove && (isNewMove || !before.mayMove) ? ['Your go.'] : []),
  ];
}

/** The advised move, and the reason if there is one. */
export function sayHint({ best, reason }: TriosAdvice): string {
  return `Hint: ${longMove(best)}. ${reason ?? ''}`.trimEnd();
}

/** What the keys that read the table out say. */
export function triosReadings(board: TriosBoard): Record<'R' | 'B' | 'O' | 'M', string> {
  const { seats, rules, viewer } = board;
  return {
    R: rules.map(({ title, explanation }) => `${title}: ${explanation}`).join(' '),
    B: lastMoveOf(board),
    O: `Red: ${seats.red.score}. Blue: ${seats.blue.score}.`,
    M:
      seats[viewer ?? 'red'].hand.map((card) => `${describeCard(card)}.`).join(' ') ||
      'The hand is empty.',
  };
}

/** "Red wins 6 to 4", once there is a result. */
export function resultOf({ winner, seats }: TriosBoard): string {
  return winner === null
    ? ''
    : describeResult(winner, { red: seats.red.score, blue: seats.blue.score });
}

function lastMoveOf({ lastMove }: TriosBoard): string {
  if (!lastMove) return 'No card has been played.';
  const { flips } = lastMove;
  const places = flips.map(({ cell: [row, column] }) => `row ${row}, column ${column}`).join('; ');
  return (
    describeMove(lastMove, flips) +
    (flips.length > 0 && flips.length <= MOST_FLIPS_NAMED ? ` Flipped: ${places}.` : '')
  );
}
