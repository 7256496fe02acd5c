import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { describeCard } from '../../engine/trios/card.ts';
import type { TriosMove } from '../../engine/trios/player.ts';
import { COLOURS, type Colour } from '../../engine/trios/seat.ts';
import { capitalised } from '../../engine/words.ts';
import type { TriosBoard } from '../../protocol/games/trios.ts';
import { LINES, type LineName } from '../../protocol/replay.ts';
import { MARK_NAMES, type Marks } from '../gamePage.ts';
import { Plate, Sign } from '../ui/Plate.tsx';
import { endGesture, isForEditor } from '../ui/input.ts';
import { Card } from './Card.tsx';

interface PlayerProps {
  readonly board: TriosBoard;
  readonly colour: Colour;
  /** Whether the player is drawn below the board, or to its left. */
  readonly isNear: boolean;
  readonly selected: string | null;
  readonly marks: Marks<TriosMove>;
  /** Absent for a hand that this page cannot play. */
  readonly onSelect?: (card: string) => void;
}

/** A player's plate and open hand. The hand is one tab stop, in which the arrow keys move. */
export function Player({ board, colour, isNear, selected, marks, onSelect }: PlayerProps): VNode {
  const { hand } = board.seats[colour];
  const name = capitalised(colour);
  const [wantedPlace, setPlace] = useState(0);
  const place = Math.min(wantedPlace, hand.length - 1);
  const rolesOf = (card: string): LineName[] => LINES.filter((role) => marks[role]?.card === card);

  function moveFocus(event: KeyboardEvent, cards: HTMLElement[]): void {
    const perRow =
      cards.filter((card) => card.offsetTop === cards[0]?.offsetTop).length % cards.length || 1;
    const steps = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -perRow,
      ArrowDown: perRow,
      Home: -Infinity,
      End: Infinity,
    };
    if (!(event.key in steps) || isForEditor(event)) return;
    event.preventDefault();
    const next = place + steps[event.key as keyof typeof steps];
    cards[Math.max(0, Math.min(cards.length - 1, next))]?.focus();
  }

  return (
    <section class="player" data-colour={colour} data-near={isNear} aria-label={name}>
      <ScorePlate board={board} colour={colour} />
      <div
        class="cards"
        role="group"
        aria-label={`${name}'s hand`}
        onKeyDown={(event) => moveFocus(event, [...event.currentTarget.querySelectorAll('button')])}
      >
        {hand.map((card, index) => (
          <button
            key={card.name}
            title={card.name}
            aria-label={[
              describeCard(card),
              ...rolesOf(card.name).map((role) => MARK_NAMES[role]),
            ].join(', ')}
            aria-pressed={onSelect && card.name === selected}
            aria-disabled={!onSelect}
            tabIndex={index === place ? 0 : -1}
            data-home={onSelect && index === place ? 1 : undefined}
            onFocus={() => setPlace(index)}
            onClick={(event) => {
              onSelect?.(card.name);
              // By keyboard, the next step is a cell.
              if (!onSelect || event.detail > 0) return;
              document.querySelector<HTMLElement>('.board [tabindex="0"]')?.focus();
              endGesture();
            }}
          >
            <Card card={card} owner={colour} />
            {rolesOf(card.name).map((role) => (
              <Sign role={role} />
            ))}
          </button>
        ))}
      </div>
    </section>
  );
}

/** A player's plate. Its score counts a flipped card from the moment that the card turns over. */
function ScorePlate({ board, colour }: { board: TriosBoard; colour: Colour }): VNode {
  const { type, score } = board.seats[colour];
  const unturned = useUnturnedCount(board.lastMove?.number);
  return (
    <Plate
      place={COLOURS.indexOf(colour)}
      name={capitalised(colour)}
      type={type}
      role={colour === board.viewer ? 'you' : undefined}
      score={score + (colour === board.lastMove?.seat ? -unturned : unturned)}
      isToPlay={board.toPlay === colour}
      hasJustWon={board.winner === colour && unturned === 0}
    >
      <span class="owner-mark" data-owner={colour} />
    </Plate>
  );
}

/** How many of a move's flipped cards still show their old face. The animations themselves tell. */
function useUnturnedCount(moveNumber: number | undefined): number {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    const turns = document
      .getAnimations()
      .filter((each) => each instanceof CSSAnimation && each.animationName === 'turn-away');
    let isCurrent = true;
    const countOff = (): void => {
      if (isCurrent) setCount((left) => left - 1);
    };
    setCount(turns.length);
    for (const { finished } of turns) finished.then(countOff, countOff);
    return () => (isCurrent = false);
  }, [moveNumber]);
  return count;
}
