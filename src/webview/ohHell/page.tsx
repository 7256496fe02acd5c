import type { VNode } from 'preact';
import { sayAgainstBid } from '../../engine/tricks/moveText.ts';
import type { Seat } from '../../engine/tricks/seat.ts';
import { counted, does } from '../../engine/words.ts';
import type { BidDeal, OhHellBoard } from '../../protocol/games/ohHell.ts';
import { marksOf } from '../gamePage.ts';
import { dealLabel } from '../tricks/Panels.tsx';
import { DEAL_BY_DEAL, scoresOf } from '../tricks/Scores.tsx';
import { trickPage } from '../tricks/Table.tsx';
import { TRICK_KEYS, TRICK_RULES } from '../tricks/look.ts';
import { sayDealer } from '../tricks/news.ts';
import { Figures } from '../ui/Document.tsx';
import { isTouchScreen } from '../ui/input.ts';
import { Bids } from './Bids.tsx';
import './ohHell.css';

export const ohHellPage = trickPage<OhHellBoard>({
  ...DEAL_BY_DEAL,
  guide: {
    rules: [
      "Everyone plays for themselves. From the dealer's left, each bids the exact number of tricks that they will take.",
      'The dealer bids last, and may not make the bids add up to the tricks in the deal, unless the game file allows it.',
      ...TRICK_RULES,
      "The dealer's left leads, and then each trick's winner.",
      'Take exactly your bid to score 10 and your tricks. Miss it, and you score only your tricks, or less if the game file says so. After the last deal, the highest score wins.',
    ],
    keys: [['0 to 9', 'Bid, when it is your bid. For 10 or more, type both digits'], ...TRICK_KEYS],
  },
  unit: 'points',
  standing: ({ dealName, dealCount, deal }) => (
    <p class="goal">
      <small>
        {dealName} of {dealCount}
      </small>{' '}
      <small>{counted(deal.handSize, 'card')} each</small> <b class="balance">{balanceOf(deal)}</b>
    </p>
  ),
  felt(snapshot) {
    const { isBidding, mayMove } = snapshot.board;
    return isBidding && (mayMove || 'best' in marksOf(snapshot)) ? (
      <Bids snapshot={snapshot} />
    ) : null;
  },
  task({ isBidding, forbidden }) {
    const how = isTouchScreen() ? 'tap your number' : 'click or type your number';
    return isBidding
      ? { name: 'bid', how: `${how} of tricks`, limit: forbidden?.reason }
      : undefined;
  },
  plate: (board, seat) => ({
    score: board.seats[seat].score,
    note: <Tally board={board} seat={seat} />,
  }),
  sheet: (board) => <Sheet board={board} />,
  sayScores: scoresOf,
  sayDeal: (board) => `${counted(board.deal.handSize, 'card')} each. ${sayDealer(board)}`,
  sayStep(before, { seats, deal, isBidding }) {
    const bids = deal.bids.flatMap((bid, seat) =>
      bid === (before?.deal.bids[seat] ?? null)
        ? []
        : `${does(seats[seat as Seat].name, 'bid')} ${bid}.`,
    );
    return bids.length > 0 && !isBidding ? [...bids, `${balanceOf(deal)}.`] : bids;
  },
  sayFelt: (board) =>
    `${board.seats.map(({ name }, seat) => `${name}: ${tallyOf(board, seat)}.`).join(' ')} ${balanceOf(board.deal)}.`,
});

/** How the bids stand to the tricks that there are. */
function balanceOf({ bids, handSize }: BidDeal): string {
  if (bids.every((bid) => bid === null)) return 'No bids yet';
  const total = bids.reduce<number>((sum, bid) => sum + (bid ?? 0), 0);
  if (total > handSize) return `Overbid by ${total - handSize}`;
  if (bids.includes(null)) return `${counted(total, 'trick')} bid`;
  return total === handSize ? 'Evenly bid' : `Underbid by ${handSize - total}`;
}

function tallyOf({ deal: { bids, taken }, isBidding }: OhHellBoard, seat: Seat): string {
  const bid = bids[seat];
  if (bid === null) return 'yet to bid';
  return isBidding ? `bid ${bid}` : `won ${sayAgainstBid(taken[seat], bid)}`;
}

/** A seat's tricks against its bid: a ring for each trick bid, which fills when it is won, and a cross for each too many. */
function Tally({ board, seat }: { board: OhHellBoard; seat: Seat }): VNode {
  const [bid, taken] = [board.deal.bids[seat], board.deal.taken[seat]];
  const pipOf = (trick: number): string =>
    trick >= (bid ?? 0) ? 'extra' : trick < taken ? 'won' : 'owed';
  return (
    <span class="tally" data-has-bid={bid !== null}>
      {tallyOf(board, seat)}
      <span class="pips">
        {Array.from({ length: Math.max(bid ?? 0, taken) }, (_, trick) => (
          <span data-pip={pipOf(trick)} />
        ))}
      </span>
    </span>
  );
}

/** The sheet that players keep on paper. */
function Sheet({ board: { seats, pastDeals, deal } }: { board: OhHellBoard }): VNode {
  return (
    <>
      <p>Each bid is ringed if it was made and struck out if not. With it is the score so far.</p>
      <Figures
        caption="Bids and scores by deal"
        headings={['Cards', ...seats.map(({ name }) => name)]}
        rows={[...pastDeals, deal].map(({ handSize, trump, bids, taken, totals }) => [
          dealLabel({ number: handSize, trump }),
          ...bids.map((bid, seat) => {
            const outcome = totals && (bid === taken[seat] ? 'made' : 'missed');
            const told = totals
              ? `, ${outcome} with ${counted(taken[seat], 'trick')}, score ${totals[seat]}`
              : '';
            const label = `Bid ${bid}${told}`;
            return (
              bid !== null && (
                <span class="entry" role="img" aria-label={label} title={label}>
                  <span data-outcome-of-bid={outcome}>{bid}</span> <b>{totals?.[seat]}</b>
                </span>
              )
            );
          }),
        ])}
      />
    </>
  );
}
