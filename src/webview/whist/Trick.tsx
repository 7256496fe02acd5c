import './trick.css';
import type { VNode } from 'preact';
import { cardName } from '../../engine/whist/card.ts';
import type { Seat } from '../../engine/whist/seat.ts';
import type { Play, Trick as FinishedTrick } from '../../engine/whist/trick.ts';
import type { WhistBoard } from '../../protocol/whist.ts';
import { FaceUp } from './Card.tsx';

interface TrickProps {
  readonly seats: WhistBoard['seats'];
  readonly plays: readonly Play[];
  readonly winner: Seat | null;
}

/** The trick in the centre, each card on its player's side. */
export function Trick({ seats, plays, winner }: TrickProps): VNode {
  return (
    <div class="trick" role="group" aria-label="Trick">
      {plays.map(({ seat, card }) => (
        <div key={card} class="played" data-seat={seat} data-won={seat === winner}>
          <FaceUp card={card} label={`${seats[seat].name}: ${cardName(card)}`} />
        </div>
      ))}
    </div>
  );
}

/** The last finished trick, in the order of play. */
export function PreviousTrick(props: { seats: WhistBoard['seats']; trick: FinishedTrick }): VNode {
  const { plays, winner } = props.trick;
  return (
    <section class="sheet previous" aria-label="Previous trick">
      <h2>Previous trick: {props.seats[winner].name} won</h2>
      <ol>
        {plays.map(({ seat, card }) => (
          <li data-won={seat === winner}>
            <FaceUp card={card} />
            <small>{props.seats[seat].name}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}
