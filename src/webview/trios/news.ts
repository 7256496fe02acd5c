import type { TriosAdvice } from '../../engine/trios/advice.ts';
import { describeCard } from '../../engine/trios/card.ts';
import { describeMove, describeResult, longMove } from '../../engine/trios/words.ts';
import type { TriosBoard } from '../../protocol/games/trios.ts';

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
