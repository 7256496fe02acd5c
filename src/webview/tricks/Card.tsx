import 'card-faces.css';
import './cards.css';
import type { VNode } from 'preact';
import { cardName, type Card } from '../../engine/tricks/card.ts';
import type { LineName } from '../../protocol/review.ts';
import { MARK_NAMES } from '../marks.ts';
import { Sign } from '../ui/Sign.tsx';

/** A card lying face up. */
export function FaceUp({ card, label = cardName(card) }: { card: Card; label?: string }): VNode {
  return <span class="card" data-face={card} role="img" aria-label={label} />;
}

/** A card in an open hand that was a mistake, or the better move. */
export function MarkedCard({ card, role }: { card: Card; role: LineName }): VNode {
  return (
    <span
      class="card"
      data-face={card}
      data-mark={role}
      role="img"
      aria-label={`${cardName(card)}, ${MARK_NAMES[role]}`}
    >
      <Sign role={role} />
    </span>
  );
}
