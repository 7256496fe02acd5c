import type { VNode } from 'preact';
import { moveInWords } from '../../engine/tricks/moveText.ts';
import { counted, does } from '../../engine/words.ts';
import type { Draw, GermanBoard } from '../../protocol/games/german.ts';
import { FaceUp } from '../tricks/Card.tsx';
import { DEAL_BY_DEAL, scoresOf, TricksByDeal } from '../tricks/Scores.tsx';
import { trickPage } from '../tricks/Table.tsx';
import { TRICK_KEYS, TRICK_RULES } from '../tricks/look.ts';
import './german.css';

export const germanPage = trickPage<GermanBoard>({
  ...DEAL_BY_DEAL,
  guide: {
    rules: [
      'Each of you has 13 cards, and the other 26 are the stock. Its top card is face up: that is the prize. The suit of the first prize is trumps for the whole deal.',
      ...TRICK_RULES,
      "In the first stage you play for cards. A trick's winner takes the prize and leads next. The loser takes the card below it without showing it, so a poor prize is worth losing.",
      'Once the stock is gone you play for points: each of the last 13 tricks scores one, and the higher score wins. A game file can make all 26 score.',
    ],
    keys: [...TRICK_KEYS, ['B', 'Also reads out the prize and the last draws']],
  },
  standing: (board) => (
    <p class="goal">
      {board.dealCount > 1 && (
        <small>
          {board.dealName} of {board.dealCount}
        </small>
      )}{' '}
      <small>Stage {board.prize ? 1 : 2} of 2</small> <b>{aimOf(board)}</b>
    </p>
  ),
  felt: ({ board }) => (
    <>
      <Stock board={board} />
      <Draws board={board} />
    </>
  ),
  newCard: ({ draws, viewer }) => draws.find(({ seat }) => seat === viewer)?.card,
  plate: ({ seats }, seat) => ({ score: seats[seat].score }),
  sheet: (board) => <TricksByDeal board={board} points={board.points} />,
  sayScores: scoresOf,
  sayStep(before, board) {
    const isNews =
      !before || (before.tricks.length !== board.tricks.length && board.draws.length > 0);
    return isNews ? [sayStock(board)] : [];
  },
  sayFelt: sayStock,
});

function aimOf({ prize, allTricks }: GermanBoard): string {
  if (!prize) return 'Play for points';
  return allTricks ? 'Play for cards and points' : 'Play for cards';
}

/** The prize, on a pile that thins as the stock goes. */
function Stock({ board: { prize, stockCount } }: { board: GermanBoard }): VNode | null {
  if (!prize) return null;
  return (
    <div class="stock" role="group" aria-label="Stock">
      <b>Prize</b>
      <div class="pile">
        {Array.from({ length: Math.ceil(stockCount / 6) }, (_, depth) => (
          <span class="card back" style={{ '--depth': depth + 1 }} />
        )).reverse()}
        <FaceUp key={prize} card={prize} label={`Prize: ${moveInWords(prize)}`} />
      </div>
      <small>{stockCount} in the stock</small>
    </div>
  );
}

/** Who drew what after the last trick, each on their own side. */
function Draws({ board }: { board: GermanBoard }): VNode | null {
  const { draws, seats, bottom, tricks } = board;
  if (draws.length === 0) return null;
  return (
    <ul key={tricks.length} class="draws" aria-label="Last draws">
      {draws
        .toSorted((one, other) => Number(one.seat === bottom) - Number(other.seat === bottom))
        .map(({ seat, card, isPrize }) => (
          <li>
            {card ? (
              <FaceUp card={card} />
            ) : (
              <span class="card back" role="img" aria-label="A card face down" />
            )}
            <span>
              <b>{seats[seat].name}</b>{' '}
              <small>{isPrize ? 'won the prize' : 'drew face down'}</small>
            </span>
          </li>
        ))}
    </ul>
  );
}

function sayStock(board: GermanBoard): string {
  const { draws, seats, prize, stockCount } = board;
  const sayDraw = ({ seat, card, isPrize }: Draw): string =>
    `${does(seats[seat].name, isPrize ? 'take' : 'draw')} ${card ? moveInWords(card) : 'a card face down'}.`;
  const stock = prize
    ? `The prize is ${moveInWords(prize)}, with ${counted(stockCount, 'card')} in the stock.`
    : 'The stock is gone, and every trick scores.';
  return [...draws.map(sayDraw), stock].join(' ');
}
