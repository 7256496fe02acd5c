import type { VNode } from 'preact';
import { whose } from '../../engine/words.ts';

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
