import type { ComponentChildren, VNode } from 'preact';
import {
  cardSymbol,
  ofSuit,
  sorted,
  SUIT_NAMES,
  SUIT_SYMBOLS,
  SUITS,
  type Card,
} from '../../engine/tricks/card.ts';
import { seatsOf } from '../../engine/tricks/seat.ts';
import { capitalised } from '../../engine/words.ts';
import type { Notes, TrickBoard } from '../../protocol/games/tricks.ts';
import { Figures } from '../ui/Document.tsx';
import { Askable } from './Remark.tsx';

/** The game's own account of its deals, and every trick of this deal. */
export function ScoreSheet(props: { board: TrickBoard; children: ComponentChildren }): VNode {
  const { seats, tricks } = props.board;
  const names = seats.map(({ name }) => name);
  return (
    <section class="score-sheet" aria-label="Score sheet">
      <h2>Score sheet</h2>
      {props.children}
      {tricks.length > 0 && (
        <>
          <h3>This deal (› led, ★ won)</h3>
          {props.board.remarks && <p>Choose a card to see what it says.</p>}
          <Figures
            caption="Tricks of this deal"
            headings={['Trick', ...names]}
            rows={tricks.map(({ plays, winner }, index) => [
              String(index + 1),
              ...seats.map((_, seat) => {
                const play = plays.find((each) => each.seat === seat);
                const signs = `${play === plays[0] ? '›' : ''}${seat === winner ? '★' : ''}`;
                return play && <Askable play={play}>{signs + cardSymbol(play.card)}</Askable>;
              }),
            ])}
          />
        </>
      )}
    </section>
  );
}

/** A deal's number, with its trumps. */
export function dealLabel({ number, trump }: Omit<TrickBoard['sheet'][number], 'taken'>): string {
  return `${number} ${trump ? SUIT_SYMBOLS[trump] : 'NT'}`;
}

/** What a player who counted every card would know. */
export function Notebook({ board, notebook }: { board: TrickBoard; notebook: Notes }): VNode {
  const { stillOut, shown, voids, breaksRules } = notebook;
  const others = seatsOf(board.seats.length).filter((seat) => seat !== board.viewer);
  const heldBy = (holder: number): Card[] =>
    sorted(shown.flatMap(({ seat, card }) => (seat === holder ? card : [])));
  return (
    <section class="notebook" aria-label="Notebook" tabIndex={0}>
      <h2>Notebook</h2>
      <h3>Still out</h3>
      <ul>
        {SUITS.map((suit) => (
          <li>
            <b role="img" aria-label={capitalised(SUIT_NAMES[suit])}>
              {SUIT_SYMBOLS[suit]}
            </b>{' '}
            {ofSuit(stillOut, suit)
              .map((card) => card.charAt(0).replace('T', '10'))
              .join(' ') || 'none'}
          </li>
        ))}
      </ul>
      {shown.length > 0 && (
        <>
          <h3>Known to be held</h3>
          <ul>
            {others
              .filter((seat) => heldBy(seat).length > 0)
              .map((seat) => (
                <li>
                  <b>{board.seats[seat].name}:</b> {heldBy(seat).map(cardSymbol).join(' ')}
                </li>
              ))}
          </ul>
        </>
      )}
      <h3>Suits not followed</h3>
      <ul>
        {others.map((seat) => (
          <li>
            <b>{board.seats[seat].name}:</b>{' '}
            {breaksRules[seat]
              ? 'no guide, as it breaks the rules'
              : voids[seat].map((suit) => SUIT_NAMES[suit]).join(', ') || 'none'}
          </li>
        ))}
      </ul>
    </section>
  );
}
