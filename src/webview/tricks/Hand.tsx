import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cardName, ofSuit, RANKS, SUITS, type Card, type Suit } from '../../engine/tricks/card.ts';
import type { TrickMove } from '../../engine/tricks/moveText.ts';
import { whose } from '../../engine/words.ts';
import type { TrickAdvice, TrickPageTypes, TrickSeat } from '../../protocol/games/tricks.ts';
import { TIME_FACTORS, type Preferences } from '../../protocol/snapshot.ts';
import { send } from '../channel.ts';
import { atTable, type LiveSnapshot } from '../gamePage.ts';
import { announce } from '../ui/accessibility.ts';
import { isForEditor, isTouchScreen, useKeys } from '../ui/input.ts';
import { noteDeparture } from './Trick.tsx';
import './hand.css';

const FORCED_CARD_MS = 500;

interface HandProps {
  readonly snapshot: LiveSnapshot<TrickPageTypes>;
  readonly owner: TrickSeat;
  /** What the numbers of a hint count. */
  readonly unit: string;
  readonly newCard?: Card | null;
}

/** A human's cards. It is one tab stop, in which the arrow keys move. */
export function Hand({ snapshot, owner, unit, newCard }: HandProps): VNode {
  const { board, turn, singleClick } = snapshot;
  const { advice = null, followsUndo = false } = atTable(snapshot) ?? {};
  const cards = inOrder(owner.cards ?? [], snapshot.handOrder, board.trump);
  const legalPlaces = cards.flatMap((card, index) => (board.legal.includes(card) ? [index] : []));
  const [wantedPlace, setPlace] = useState(0);
  const [leaving, setLeaving] = useState<{ card: Card; turn: number }>();
  const [lifted, setLifted] = useState<Card>();
  const liftsFirst = isTouchScreen() && !singleClick;
  const place = Math.min(wantedPlace, cards.length - 1);
  const element = useRef<HTMLDivElement>(null);
  const buttonAt = (index: number): HTMLElement | undefined =>
    element.current?.querySelectorAll('button')[index];

  // Any card may be tried. The host says why when it may not be played.
  function play(card: Card): void {
    noteDeparture(card, buttonAt(cards.indexOf(card))?.firstElementChild);
    if (board.legal.includes(card)) setLeaving({ card, turn });
    setLifted(undefined);
    send({ type: 'move', turn, move: card });
  }

  function onClick(card: Card, count: number): void {
    // Enter, Space and screen readers click with no click count.
    if (count === 0 || singleClick || card === lifted) play(card);
    else if (liftsFirst) setLifted(card);
  }

  // A turn starts with the keyboard on a card that may be played.
  useLayoutEffect(() => {
    const [first] = legalPlaces;
    if (first === undefined || legalPlaces.includes(place)) return;
    setPlace(first);
    if (document.hasFocus() && element.current?.matches(':focus-within')) buttonAt(first)?.focus();
  }, [String(board.legal)]);

  // After an undo, playing the card again at once would bar the way further back. At a shared table,
  // the press that was meant for the card would uncover the next hand.
  const isShared = board.seats.filter(({ type }) => type === 'human').length > 1;
  const forced =
    snapshot.autoPlayForced && !followsUndo && !isShared && board.legal.length === 1
      ? board.legal[0]
      : undefined;
  useEffect(() => {
    const timer =
      forced && setTimeout(() => play(forced), FORCED_CARD_MS * TIME_FACTORS[snapshot.speed]);
    return () => clearTimeout(timer);
  }, [forced, turn]);

  useTypedCard((card) => {
    if (cards.includes(card)) buttonAt(cards.indexOf(card))?.focus();
    else announce(`The ${cardName(card).toLowerCase()} is not in the hand.`);
  });

  function onKeyDown(event: KeyboardEvent): void {
    const next = {
      ArrowLeft: (place + cards.length - 1) % cards.length,
      ArrowRight: (place + 1) % cards.length,
      ArrowUp: legalPlaces.findLast((other) => other < place) ?? legalPlaces.at(-1),
      ArrowDown: legalPlaces.find((other) => other > place) ?? legalPlaces[0],
      Home: 0,
      End: cards.length - 1,
    }[event.key];
    if (next === undefined || isForEditor(event)) return;
    event.preventDefault();
    buttonAt(next)?.focus();
  }

  return (
    <div
      ref={element}
      class={legalPlaces.length > 0 ? 'hand to-play' : 'hand'}
      role="group"
      aria-label={`${whose(owner.name)} hand`}
      style={{
        '--columns': Math.max(7, Math.ceil(cards.length / 2)),
        '--gaps': Math.max(12, cards.length - 1),
      }}
      onKeyDown={onKeyDown}
    >
      {cards.map((card, index) => (
        <button
          key={card}
          aria-label={withAdvice(cardName(card), card, advice, unit)}
          aria-disabled={!legalPlaces.includes(index)}
          tabIndex={index === place ? 0 : -1}
          data-home={index === place ? 1 : undefined}
          data-leaving={leaving?.card === card && leaving.turn === turn}
          data-lifted={liftsFirst ? card === lifted : undefined}
          data-repeats={liftsFirst || undefined}
          onFocus={() => setPlace(index)}
          onDblClick={() => singleClick || liftsFirst || play(card)}
          onClick={({ detail }) => onClick(card, detail)}
        >
          <span
            class="card"
            data-face={card}
            data-new={card === newCard}
            style={{ '--order': index }}
          >
            <AdviceOn move={card} advice={advice} />
          </span>
        </button>
      ))}
    </div>
  );
}

/** Hears a rank and then a suit, typed anywhere in the page. A ten is T or 10. */
function useTypedCard(onCard: (card: Card) => void): void {
  const rank = useRef<(typeof RANKS)[number] | undefined>(undefined);
  const rankKeys = [...RANKS.map((each) => [each, each] as const), ['0', 'T'] as const];
  useKeys({
    ...Object.fromEntries(rankKeys.map(([key, each]) => [key, () => (rank.current = each)])),
    ...Object.fromEntries(
      SUITS.map((suit) => [suit, () => rank.current && onCard(`${rank.current}${suit}`)]),
    ),
  });
}

/** A move's name with its value in a hint, for a screen reader. */
export function withAdvice(
  name: string,
  move: TrickMove,
  advice: TrickAdvice | null,
  unit: string,
): string {
  const value = advice?.values[move];
  if (value === undefined) return name;
  return `${name}, ${value.toFixed(1)} ${unit} expected${move === advice?.best ? ', advised' : ''}`;
}

/** The same for the eye. */
export function AdviceOn({
  move,
  advice,
}: {
  move: TrickMove;
  advice: TrickAdvice | null;
}): VNode | null {
  const value = advice?.values[move];
  if (value === undefined) return null;
  return (
    <b class="advice" data-best={move === advice?.best}>
      {value.toFixed(1)}
    </b>
  );
}

const ALTERNATING: readonly Suit[] = ['S', 'H', 'C', 'D'];

/** A hand, which comes with its suits in the standard order and its aces first, in the user's order. */
function inOrder(
  cards: readonly Card[],
  order: Preferences['handOrder'],
  trump: Suit | null,
): Card[] {
  const suits = {
    standard: SUITS,
    ascending: SUITS,
    alternating: ALTERNATING,
    trumpsFirst: SUITS.toSorted((a, b) => Number(b === trump) - Number(a === trump)),
  }[order];
  return suits.flatMap((suit) =>
    order === 'ascending' ? ofSuit(cards, suit).reverse() : ofSuit(cards, suit),
  );
}

/** Covers the next human's hand until they ask to see it. */
export function Curtain({ name, onLift }: { name: string; onLift: () => void }): VNode {
  return (
    <div class="curtain">
      <p>{whose(name)} turn. Everyone else, look away.</p>
      <button class="action primary" data-home={2} onClick={onLift}>
        Show my hand
      </button>
    </div>
  );
}
