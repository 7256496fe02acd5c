import { flippedCells } from './battle.ts';
import { freeCells } from './board.ts';
import type { TriosEvent, TriosView } from './player.ts';
import { lastMove, winnerOf, type TriosState } from './rules.ts';
import { byColour } from './seat.ts';

// Built from copies, so that nothing a player changes is seen by anyone else.

/** What a player can see: all but the seed and the rest of the deck. */
export function viewOf({ board, hands }: TriosState): TriosView {
  return {
    board: board.map((row) =>
      row.map((content) =>
        content === null || content === 'hole'
          ? content
          : { owner: content.owner, card: { ...content.card } },
      ),
    ),
    hands: byColour((colour) => hands[colour].map((card) => ({ ...card }))),
    free: freeCells(board),
  };
}

/** What a player hears of the move that led to a state. */
export function eventsOf(state: TriosState): TriosEvent[] {
  const events: TriosEvent[] = [];
  const move = lastMove(state);
  if (move) events.push({ type: 'play', ...move, flips: flippedCells(state.lastFlips) });
  const winner = winnerOf(state);
  if (winner !== null) events.push({ type: 'end', winner, scores: { ...state.scores } });
  return events;
}
