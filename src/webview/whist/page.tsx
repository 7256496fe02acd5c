import type { WhistBoard } from '../../protocol/games/whist.ts';
import { EACH_ALONE, scoresOf, TricksByDeal } from '../tricks/Scores.tsx';
import { trickPage } from '../tricks/Table.tsx';
import { TRICK_KEYS, TRICK_RULES } from '../tricks/look.ts';

export const whistPage = trickPage<WhistBoard>({
  ...EACH_ALONE,
  guide: {
    rules: [
      ...TRICK_RULES,
      'A trick scores a point, and its winner leads next. The first to the winning score wins. Everyone plays for themselves.',
    ],
    keys: TRICK_KEYS,
  },
  standing: ({ dealNumber, winningScore }) => (
    <p class="goal">
      <small>Deal {dealNumber}</small> <b>First to {winningScore}</b>
    </p>
  ),
  plate: ({ seats, winningScore }, seat) => ({ score: seats[seat].score, goal: winningScore }),
  sheet: (board) => <TricksByDeal board={board} />,
  sayScores: (board) => `${scoresOf(board)} First to ${board.winningScore}.`,
});
