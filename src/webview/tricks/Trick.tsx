import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cardName, type Card } from '../../engine/tricks/card.ts';
import type { Play, Trick as FinishedTrick } from '../../engine/tricks/trick.ts';
import type { TrickBoard } from '../../protocol/games/tricks.ts';
import { TIME_FACTORS, type Speed } from '../../protocol/snapshot.ts';
import { FaceUp } from './Card.tsx';
import { Askable } from './Remark.tsx';
import { placeAround } from './look.ts';
import './trick.css';

interface TrickProps {
  readonly board: TrickBoard;
  /** Milliseconds that a card takes to move. */
  readonly moveTime: number;
}

let departure: { readonly card: Card; readonly from: DOMRect } | undefined;

/** Notes where a card lies in the hand, so that it can fly to the trick from there. */
export function noteDeparture(card: Card, element?: Element | null): void {
  departure = element ? { card, from: element.getBoundingClientRect() } : undefined;
}

/** The trick in the centre, each card on its player's side. A finished one is swept to its winner. */
export function Trick({ board, moveTime }: TrickProps): VNode {
  const { trick } = board;
  const [swept, setSwept] = useState<FinishedTrick>();
  const shown = useRef<TrickBoard | undefined>(undefined);
  const before = shown.current;
  useLayoutEffect(() => {
    shown.current = board;
    const hasLeft = before?.trick[0]?.card !== trick[0]?.card;
    if (before && before.trickWinner !== null && hasLeft && moveTime > 0)
      setSwept({ plays: before.trick, winner: before.trickWinner });
  });

  return (
    <div class="trick" role="group" aria-label="Trick">
      {swept && (
        <div
          key={swept.plays[0]?.card}
          class="swept"
          {...placeAround(board, swept.winner)}
          aria-hidden="true"
          onAnimationEnd={() => setSwept(undefined)}
        >
          {swept.plays.map(({ seat, card }) => (
            <div class="in-trick" {...placeAround(board, seat)}>
              <FaceUp card={card} />
            </div>
          ))}
        </div>
      )}
      {trick.map((play) => (
        <Played key={play.card} board={board} play={play} flightTime={before ? moveTime : 0} />
      ))}
    </div>
  );
}

function Played(props: { board: TrickBoard; play: Play; flightTime: number }): VNode {
  const { board, play } = props;
  const { seat, card } = play;
  const hasWon = seat === board.trickWinner;
  const label = `${board.seats[seat].name}: ${cardName(card)}${hasWon ? ', the winner' : ''}`;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const holding = document.querySelector(`.seat[data-seat="${seat}"] > :last-child`);
    const from = departure?.card === card ? departure.from : holding?.getBoundingClientRect();
    if (element.current && from && props.flightTime > 0)
      flyFrom(element.current, from, props.flightTime);
  }, []);
  return (
    <div
      ref={element}
      class="in-trick played"
      data-seat={seat}
      {...placeAround(board, seat)}
      data-won={hasWon}
    >
      {/* The W key asks too, so these need not stand between the keyboard and the hand. */}
      <Askable play={play} tabIndex={-1}>
        <FaceUp card={card} label={label} />
      </Askable>
    </div>
  );
}

/** The last finished trick, in the order of play. */
export function PreviousTrick(props: { board: TrickBoard; trick: FinishedTrick }): VNode {
  const { plays, winner } = props.trick;
  const { seats, tricks } = props.board;
  return (
    <section class="sheet previous" aria-label="Previous trick">
      <h2>Previous trick: {seats[winner].name} won</h2>
      <ol>
        {plays.map(({ seat, card }) => (
          <li data-won={seat === winner}>
            {/* The last trick of the deal before had no choice in it. */}
            {tricks.length === 0 ? (
              <FaceUp card={card} />
            ) : (
              <Askable play={{ seat, card }}>
                <FaceUp card={card} label={`${seats[seat].name}: ${cardName(card)}`} />
              </Askable>
            )}
            <small>{seats[seat].name}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}

const MOVE_MS = 260;

/** Milliseconds that a card takes to move; none when the user has asked for reduced motion. */
export function moveTime(speed: Speed): number {
  const isReduced =
    document.body.classList.contains('vscode-reduce-motion') ||
    matchMedia('(prefers-reduced-motion: reduce)').matches;
  return isReduced ? 0 : MOVE_MS * Math.sqrt(TIME_FACTORS[speed]);
}

/** Moves an element to where it lies from another place on the screen. */
function flyFrom(element: Element, from: DOMRect, duration: number): void {
  const to = element.getBoundingClientRect();
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  const scale = Math.min(from.width / to.width, from.height / to.height);
  element.animate(
    { transform: [`translate(${x}px, ${y}px) scale(${scale})`, 'none'] },
    { duration, easing: 'ease-out' },
  );
}
