import type { VNode } from 'preact';
import { cardSymbol, SUIT_SYMBOLS } from '../../engine/tricks/card.ts';
import { SEATS } from '../../engine/tricks/seat.ts';
import type { TrickBoard } from '../../protocol/games/tricks.ts';
import { Figures } from '../ui/Document.tsx';

/** The tricks that each seat took in each deal, and every trick of this deal. */
export function ScoreSheet({ board: { seats, sheet, tricks } }: { board: TrickBoard }): VNode {
  const names = seats.map(({ name }) => name);
  return (
    <section class="score-sheet" aria-label="Score sheet">
      <h2>Score sheet</h2>
      <Figures
        caption="Tricks by deal"
        headings={['Deal', ...names]}
        rows={[
          ...sheet.map(({ trump, taken }, index) => [
            `${index + 1} ${trump ? SUIT_SYMBOLS[trump] : 'NT'}`,
            ...taken.map(String),
          ]),
          ['Total', ...seats.map(({ score }) => String(score))],
        ]}
      />
      {tricks.length > 0 && (
        <>
          <h3>This deal (› led, ★ won)</h3>
          <Figures
            caption="Tricks of this deal"
            headings={['Trick', ...names]}
            rows={tricks.map(({ plays, winner }, index) => [
              String(index + 1),
              ...SEATS.map((seat) => {
                const play = plays.find((each) => each.seat === seat);
                return `${play === plays[0] ? '›' : ''}${seat === winner ? '★' : ''}${play ? cardSymbol(play.card) : ''}`;
              }),
            ])}
          />
        </>
      )}
    </section>
  );
}
