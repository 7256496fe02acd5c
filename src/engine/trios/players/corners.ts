import { openSides } from '../board.ts';
import { VALUES } from '../card.ts';
import type { CreateTriosPlayer } from '../player.ts';
import { ruleSetOf } from '../variants.ts';
import { bestMove } from './bestMove.ts';
import { createGreedy } from './greedy.ts';

/** Takes a free corner with the card that the fewest values beat on its open sides; else is greedy. */
export const createCorners: CreateTriosPlayer = (place) => {
  const { beats } = ruleSetOf(place.rules);
  const weakness = (defence: number): number =>
    VALUES.filter((attack) => beats(attack, defence)).length;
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
        return (card) => -sides.reduce((total, side) => total + weakness(card[side]), 0);
      });
    },
  };
};
