import 'card-faces.css';
import './cards.css';
import type { VNode } from 'preact';
import { cardName, type Card } from '../../engine/tricks/card.ts';

/** A card lying face up. */
export function FaceUp({ card, label = cardName(card) }: { card: Card; label?: string }): VNode {
  return <span class="card" data-face={card} role="img" aria-label={label} />;
}
