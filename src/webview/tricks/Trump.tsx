import type { VNode } from 'preact';
import { SUIT_NAMES, SUIT_SYMBOLS, type Suit } from '../../engine/tricks/card.ts';
import { capitalised } from '../../engine/words.ts';

/** The deal's trump suit, in the corner of the table. */
export function Trump({ trump }: { trump: Suit | null }): VNode {
  return (
    <p class="trump">
      <span class="trump-suit" data-suit={trump ?? 'none'} aria-hidden="true">
        {trump ? SUIT_SYMBOLS[trump] : 'NT'}
      </span>
      <span>
        <small>Trump</small> <b>{trump ? capitalised(SUIT_NAMES[trump]) : 'None'}</b>
      </span>
    </p>
  );
}
