import './sign.css';
import type { VNode } from 'preact';
import type { LineName } from '../../protocol/review.ts';

/** The mark of the better move, a star in a disc, or of the mistake, a cross in a square. */
export function Sign({ role }: { role: LineName }): VNode {
  return <span class="sign" data-sign={role} aria-hidden="true" />;
}
