import {
  CONVENTION_TRICKS,
  CONVENTIONS,
  FIRST_BOOK_LEVEL,
} from '../../engine/partnership/players/conventions.ts';
import { describeScore } from '../../engine/partnership/scoreText.ts';
import { pairOf } from '../../engine/partnership/sides.ts';
import { COMPASS } from '../../engine/tricks/fourSeats.ts';
import type { BySeat, Seat } from '../../engine/tricks/seat.ts';
import { capitalised } from '../../engine/words.ts';
import type { PartnershipBoard } from '../../protocol/games/partnership.ts';
import { trickPage } from '../tricks/Table.tsx';
import { TRICK_KEYS, TRICK_RULES } from '../tricks/look.ts';
import { sayDealer } from '../tricks/news.ts';
import {
  DealFigures,
  Duplicate,
  DuplicateSheet,
  Sheet,
  sideLabels,
  sideNames,
  sidesInOrder,
  Standing,
  Summary,
} from './Scores.tsx';
import './partnership.css';

export const partnershipPage = trickPage<PartnershipBoard>({
  guide: {
    rules: [
      'You and the player across the table are partners, and your tricks count together.',
      ...TRICK_RULES,
      "The dealer's last card is turned up to show trumps, unless the game file names them. The next player leads, and then each trick's winner.",
      'After 13 tricks, the side with more scores a point for each trick over six. The first side to the winning score wins the game. A rubber goes to the first side to win two games.',
      'With honours, a side that was dealt the ace, king, queen and jack of trumps scores 4 more, or 2 for any three. Tricks score first, and a side that is one point short of the game scores no honours.',
    ],
    tips: {
      heading: 'The conventions',
      lines: [
        `Smart, Expert and the levels from ${FIRST_BOOK_LEVEL} up keep these for the first ${CONVENTION_TRICKS} tricks. Lower levels know none. Where two apply, the earlier counts.`,
        ...Object.values(CONVENTIONS),
        'A plain suit is any but trumps. An honour is a jack or higher, a small card is a nine or lower, and a winner is the best card left in its suit.',
      ],
    },
    keys: [...TRICK_KEYS, ['W', 'What did that card say? Again for the card before']],
  },
  standing: (board) => <Standing board={board} />,
  plate: (board, seat) => ({ role: roleOf(board, seat) }),
  sheet: (board, host) => (
    <>
      <Sheet board={board} />
      {host && <DuplicateSheet snapshot={host} />}
    </>
  ),
  summary: (snapshot) =>
    snapshot.board.summary && <Summary snapshot={snapshot} result={snapshot.board.summary} />,
  result,
  finalScores: (table) => (
    <>
      {table.board.summary && <DealFigures board={table.board} result={table.board.summary} />}
      <Duplicate snapshot={table} />
    </>
  ),
  sayScores,
  sayDeal: (board) =>
    board.isEnding ? 'Every hand is open, and E reads them out.' : sayDealer(board),
  sayEnding(board) {
    const { summary, winner, games } = board;
    if (!summary) return undefined;
    const isSaid = winner === null || (summary.gameWinner !== null && !games);
    return `${describeScore(summary, sideNames(board))} ${isSaid ? '' : `${result(board)}. `}${sayScores(board)}`;
  },
});

function roleOf(
  { ourSide, seats, hasBoards, bottom }: PartnershipBoard,
  seat: Seat,
): string | undefined {
  const { name, type } = seats[seat];
  const place = capitalised(COMPASS[seat]);
  if (ourSide === null || hasBoards) return name === place ? undefined : place;
  if (pairOf(seat) !== ourSide) return type === 'human' ? 'opponent' : undefined;
  return seat === bottom || ['You', 'Partner'].includes(name) ? undefined : 'partner';
}

function result(board: PartnershipBoard): string {
  const { winner, games } = board;
  if (typeof winner !== 'number') return 'A draw';
  return `${sideLabels(board)[pairOf(winner)]} win the ${games ? 'rubber' : 'game'}`;
}

function sayScores(board: PartnershipBoard): string {
  const { sideTricks, scores, games, winningScore } = board;
  const say = (heading: string, counts: BySeat<number>): string =>
    `${heading}: ${sidesInOrder(board)
      .map((side) => `${sideLabels(board)[side]} ${counts[side]}`)
      .join(', ')}.`;
  return [
    say('Tricks', sideTricks),
    ...(board.isEnding ? [] : [say('Score', scores)]),
    ...(games ? [say('Games', games)] : []),
    ...(winningScore === null ? [] : [`A game is ${winningScore}.`]),
  ].join(' ');
}
