import { openSides } from '../board.ts';
import type { CreateTriosPlayer } from '../player.ts';
import { bestMove } from './bestMove.ts';
import { createGreedy } from './greedy.ts';
import { weaknessUnder } from './weakness.ts';

/** Takes a free corner with the card that the fewest values beat on its open sides; else is greedy. */
export const createCorners: CreateTriosPlayer = (place) => {
  const weaknessOf = weaknessUnder(place.rules);
  return {
    choose(view, random) {
      const { board, hands, free } = view;
      const isAtEnd = (index: number, length = 0): boolean => index === 0 || index === length - 1;
      const corners = free.filter(
        ([row, column]) => isAtEnd(row, board.length) && isAtEnd(column, board[row]?.length),
      );
      if (corners.length === 0) return createGreedy(place).choose(view, random);
      return bestMove(corners, hands[place.seat], (cell) => {
        const sides = openSides(board, cell);
        return (card) => -weaknessOf(card, sides);
      });
    },
  };
};
