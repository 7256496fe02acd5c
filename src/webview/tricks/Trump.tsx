import type { VNode } from 'preact';
import {
  cardName,
  SUIT_NAMES,
  SUIT_SYMBOLS,
  type Card,
  type Suit,
} from '../../engine/tricks/card.ts';
import { capitalised } from '../../engine/words.ts';
import { FaceUp } from './Card.tsx';

/** The deal's trump suit, or the card that shows it, in the corner of the table. */
export function Trump({ trump, card }: { trump: Suit | null; card?: Card | null }): VNode {
  return (
    <p class="trump">
      {card ? (
        <FaceUp card={card} label={`Turned up: ${cardName(card)}`} />
      ) : (
        <span class="trump-suit" data-suit={trump ?? 'none'} aria-hidden="true">
          {trump ? SUIT_SYMBOLS[trump] : 'NT'}
        </span>
      )}
      <span>
        <small>Trump</small> <b>{trump ? capitalised(SUIT_NAMES[trump]) : 'None'}</b>
      </span>
    </p>
  );
}
