import type { ComponentChildren, VNode } from 'preact';
import type { BySeat } from '../../engine/tricks/seat.ts';
import { does } from '../../engine/words.ts';
import type { DealsBoard, TrickBoard } from '../../protocol/games/tricks.ts';
import { send } from '../channel.ts';
import { atTable, type Snapshot } from '../gamePage.ts';
import { Figures } from '../ui/Document.tsx';
import { Standings } from '../ui/EndScreen.tsx';
import { dealLabel } from './Panels.tsx';
import type { TrickLook } from './look.ts';

interface SummaryProps {
  readonly snapshot: Snapshot;
  readonly heading: string;
  readonly children: ComponentChildren;
}

/** What a finished deal scored. At a table of humans, play waits for its button. */
export function DealSummary({ snapshot, heading, children }: SummaryProps): VNode {
  const table = atTable(snapshot);
  return (
    <section class="end summary" aria-labelledby="summary">
      <h2 id="summary">{heading}</h2>
      {children}
      {table?.waitsForHuman && !table.isWatching && (
        <button
          class="action primary"
          data-home={3}
          onClick={() => send({ type: 'goOn', turn: table.turn })}
        >
          Next deal
        </button>
      )}
    </section>
  );
}

/** How a game ends in which each plays alone. */
export const EACH_ALONE = {
  result,
  finalScores: ({ board }) => <Standings scores={board.seats} />,
  sayEnding: sayResult,
} satisfies Partial<TrickLook<TrickBoard>>;

/** The same, with a pause after each of its deals. */
export const DEAL_BY_DEAL = {
  ...EACH_ALONE,
  summary(snapshot) {
    const { dealName, dealPoints, seats } = snapshot.board;
    return (
      dealPoints && (
        <DealSummary snapshot={snapshot} heading={`${dealName} is over`}>
          <Standings
            scores={seats.map(({ name }, seat) => ({ name, score: dealPoints[seat] }))}
            areGains
          />
        </DealSummary>
      )
    );
  },
  sayEnding(board) {
    const { dealName, dealPoints, seats } = board;
    if (!dealPoints) return undefined;
    const gains = seats.map(({ name }, seat) => `${does(name, 'score')} ${dealPoints[seat]}.`);
    return `${dealName} is over. ${gains.join(' ')} ${sayResult(board) ?? `In all: ${scoresOf(board)}`}`;
  },
} satisfies Partial<TrickLook<DealsBoard>>;

function result({ winner, seats }: TrickBoard): string {
  return typeof winner === 'number' ? does(seats[winner].name, 'win') : 'A draw';
}

function sayResult(board: TrickBoard): string | undefined {
  if (board.winner === null) return undefined;
  return `${result(board)}${board.winner === 'draw' ? '' : ' the game'}. ${scoresOf(board)}`;
}

/** Each player's score, for a screen reader. */
export function scoresOf({ seats }: TrickBoard): string {
  return seats.map(({ name, score }) => `${name}: ${score}.`).join(' ');
}

/** The tricks that scored in each deal, and their totals. */
export function TricksByDeal(props: {
  board: TrickBoard;
  points?: readonly BySeat<number>[];
}): VNode {
  const { seats, sheet } = props.board;
  return (
    <Figures
      caption="Tricks by deal"
      headings={['Deal', ...seats.map(({ name }) => name)]}
      rows={[
        ...sheet.map((deal, index) => [
          dealLabel(deal),
          ...(props.points?.[index] ?? deal.taken).map(String),
        ]),
        ['Total', ...seats.map(({ score }) => String(score))],
      ]}
    />
  );
}
