import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cardName, type Card } from '../../engine/whist/card.ts';
import { whose } from '../../engine/words.ts';
import type { WhistAdvice } from '../../protocol/whist.ts';

interface HandProps {
  readonly owner: string;
  readonly cards: readonly Card[];
  readonly legal: readonly Card[];
  readonly advice: WhistAdvice | null;
  /** Is called for any card that is tried. The host says why when it may not be played. */
  readonly onPlay: (card: Card) => void;
}

/** A human's cards. It is one tab stop, in which the arrow keys move. */
export function Hand({ owner, cards, legal, advice, onPlay }: HandProps): VNode {
  const [wantedPlace, setPlace] = useState(0);
  const place = Math.min(wantedPlace, cards.length - 1);
  const element = useRef<HTMLDivElement>(null);

  // A turn starts with the keyboard on a card that may be played.
  useLayoutEffect(() => {
    const [first] = legal;
    if (!first || legal.some((card) => card === cards[place])) return;
    setPlace(cards.indexOf(first));
    const hand = element.current;
    if (document.hasFocus() && hand?.matches(':focus-within'))
      hand.querySelectorAll('button')[cards.indexOf(first)]?.focus();
  }, [String(legal)]);

  function placeAfter(key: string): number | undefined {
    const legalPlaces = legal.map((card) => cards.indexOf(card)).sort((a, b) => a - b);
    return {
      ArrowLeft: (place + cards.length - 1) % cards.length,
      ArrowRight: (place + 1) % cards.length,
      ArrowUp: legalPlaces.findLast((other) => other < place) ?? legalPlaces.at(-1),
      ArrowDown: legalPlaces.find((other) => other > place) ?? legalPlaces[0],
      Home: 0,
      End: cards.length - 1,
    }[key];
  }

  return (
    <div
      ref={element}
      class={legal.length > 0 ? 'hand to-play' : 'hand'}
      role="group"
      aria-label={`${whose(owner)} hand`}
      onKeyDown={(event) => {
        const next = placeAfter(event.key);
        if (next === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        event.currentTarget.querySelectorAll('button')[next]?.focus();
      }}
    >
      {cards.map((card, index) => (
        <button
          key={card}
          aria-label={labelOf(card, advice)}
          aria-disabled={!legal.includes(card)}
          tabIndex={index === place ? 0 : -1}
          data-home={index === place ? 1 : undefined}
          onFocus={() => setPlace(index)}
          onDblClick={() => onPlay(card)}
          // Enter, Space and screen readers click with no click count.
          onClick={(event) => event.detail === 0 && onPlay(card)}
        >
          <span class="card" data-face={card}>
            {advice?.values[card] !== undefined && (
              <b class="advice" data-best={card === advice.best}>
                {advice.values[card].toFixed(1)}
              </b>
            )}
          </span>
        </button>
      ))}
    </div>
  );
}

function labelOf(card: Card, advice: WhistAdvice | null): string {
  const tricks = advice?.values[card];
  if (tricks === undefined) return cardName(card);
  return `${cardName(card)}, ${tricks.toFixed(1)} tricks expected${card === advice?.best ? ', advised' : ''}`;
}
