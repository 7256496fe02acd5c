import type { TriosAdvice } from '../../engine/trios/analysis.ts';
import { describeCard } from '../../engine/trios/card.ts';
import { describeMove, describeResult, longMove } from '../../engine/trios/moveText.ts';
import { byColour, COLOURS, type Colour } from '../../engine/trios/seat.ts';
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

/** The page's person, if they play against the computer. Sentences call them "You". */
export function soloistAt({ viewer, seats }: TriosBoard): Colour | undefined {
  const humans = COLOURS.filter((colour) => seats[colour].type === 'human');
  return humans.length === 1 && humans[0] === viewer ? viewer : undefined;
}

/** "You win 6 to 4", once there is a result. */
export function resultOf(board: TriosBoard): string {
  const scores = byColour((colour) => board.seats[colour].score);
  return board.winner === null ? '' : describeResult(board.winner, scores, soloistAt(board));
}

function lastMoveOf(board: TriosBoard): string {
  const { lastMove } = board;
  if (!lastMove) return 'No card has been played.';
  const { flips } = lastMove;
  const places = flips.map(({ cell: [row, column] }) => `row ${row}, column ${column}`).join('; ');
  return (
    describeMove(lastMove, flips, soloistAt(board)) +
    (flips.length > 0 && flips.length <= MOST_FLIPS_NAMED ? ` Flipped: ${places}.` : '')
  );
}
