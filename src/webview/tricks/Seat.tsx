import type { VNode } from 'preact';
import { ofSuit, SUITS, type Card } from '../../engine/tricks/card.ts';
import type { Seat as SeatNumber } from '../../engine/tricks/seat.ts';
import { counted } from '../../engine/words.ts';
import type { TrickBoard } from '../../protocol/games/tricks.ts';
import { LINES } from '../../protocol/replay.ts';
import type { Marks } from '../gamePage.ts';
import { Plate, type PlateProps } from '../ui/Plate.tsx';
import { FaceUp, MarkedCard } from './Card.tsx';
import { SolvedCard, type SolvedCards } from './Hindsight.tsx';
import { placeAround } from './look.ts';

interface SeatProps {
  readonly board: TrickBoard;
  readonly seat: SeatNumber;
  /** Whether the player's cards are in the tray, to be played from there. */
  readonly isInTray: boolean;
  /** The game's own parts of the plate. */
  readonly plate: Partial<PlateProps>;
  readonly marks: Marks<Card>;
  /** The exact tricks of the cards that can be tried. */
  readonly values?: SolvedCards;
}

/** A player's plate and cards. */
export function Seat(props: SeatProps): VNode {
  const { board, seat, isInTray, plate } = props;
  const { name, type, ignoresRules } = board.seats[seat];
  return (
    <div
      class="seat"
      data-seat={seat}
      {...placeAround(board, seat)}
      role="group"
      aria-label={`Seat ${seat}: ${name}`}
    >
      <Plate
        place={seat}
        name={name}
        type={type}
        note={ignoresRules ? 'ignores the rules' : undefined}
        isToPlay={board.toPlay === seat}
        hasJustWon={board.trickWinner === seat}
        {...plate}
      />
      {!isInTray && <Holding key={board.dealNumber} {...props} />}
    </div>
  );
}

function Holding({ board, seat, marks, values }: SeatProps): VNode {
  const { cards, cardCount } = board.seats[seat];
  if (cards === null) {
    return (
      <div class="holding fan" role="img" aria-label={`${counted(cardCount, 'card')} face down`}>
        {Array.from({ length: cardCount }, (_, index) => (
          <span class="card back" style={{ '--order': index }} />
        ))}
      </div>
    );
  }
  return (
    <div class="holding open">
      {SUITS.map((suit) => (
        <div class="fan">
          {ofSuit(cards, suit).map((card) => {
            if (values?.has(card)) return <SolvedCard key={card} card={card} values={values} />;
            const role = LINES.find((each) => marks[each] === card);
            if (role) return <MarkedCard key={card} card={card} role={role} />;
            return <FaceUp key={card} card={card} />;
          })}
        </div>
      ))}
    </div>
  );
}
