import { cardName } from '../../engine/whist/card.ts';
import type { Snapshot } from '../../protocol/messages.ts';
import { triosNews } from '../trios/news.ts';
import { whistNews } from '../whist/news.ts';

/** What a screen reader is to say of the step from one snapshot to the next, in order. */
export function newsBetween(
  before: Snapshot | undefined,
  after: Snapshot,
  isReturning: boolean,
): string[] {
  const { board, replay, stopReason } = after;
  if (replay) return replay.caption === before?.replay?.caption ? [] : [replay.caption];

  // A page is rebuilt when its tab is shown again, and what it then finds is no news.
  if (isReturning) {
    const isOwnTurn = board.game === 'whist' ? board.legal.length > 0 : board.mayMove;
    return [`Back at the table.${isOwnTurn ? ' Your go.' : ''}`];
  }

  const isUndone = after.followsUndo && after.turn !== before?.turn;
  // With nothing to compare with, the table is described as it stands.
  const earlier = before?.gameId === after.gameId && !isUndone ? before : undefined;
  const isNewlyOver = after.isOver && !earlier?.isOver;
  return [
    ...(isUndone && before ? ['The move is taken back.'] : []),
    ...(after.advice && !before?.advice
      ? [`Hint: the ${cardName(after.advice.best).toLowerCase()}.`]
      : []),
    ...(after.undo && !before?.undo ? ['An undo is asked for.'] : []),
    ...(before?.undo && !after.undo && !isUndone ? ['The move stands.'] : []),
    ...(board.game === 'whist'
      ? whistNews(earlier?.board.game === 'whist' ? earlier.board : undefined, board)
      : triosNews(earlier?.board.game === 'three-trios' ? earlier.board : undefined, board)),
    ...(isNewlyOver && stopReason !== null ? [`The game stopped. ${stopReason}`] : []),
  ];
}
