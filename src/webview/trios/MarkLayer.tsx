import './marks.css';
import type { VNode } from 'preact';
import type { TriosMove } from '../../engine/trios/player.ts';
import { LINES } from '../../protocol/review.ts';
import type { Marks } from '../marks.ts';
import { Sign } from '../ui/Sign.tsx';

/** Lies over the board, and names the card of each marked move in its cell. The status says the same. */
export function MarkLayer({ marks }: { marks: Marks<TriosMove> }): VNode {
  return (
    <div class="marks" aria-hidden="true">
      {LINES.map((role) => {
        const move = marks[role];
        return (
          move && (
            <div data-mark={role} style={{ gridArea: `${move.row + 1} / ${move.column + 1}` }}>
              <Sign role={role} />
              <b>{move.card}</b>
            </div>
          )
        );
      })}
    </div>
  );
}
