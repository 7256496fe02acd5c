import type { VNode } from 'preact';
import type { Refusal } from '../gamePage.ts';

/** The line that says what the table is waiting for, or why a move was not made. */
export function Status({ text, refusal }: { text: string; refusal?: Refusal }): VNode {
  return (
    <p class="status">
      {refusal === undefined ? (
        <span>{text}</span>
      ) : (
        <span key={refusal.count} class="refusal" role="alert">
          {refusal.reason}
        </span>
      )}
    </p>
  );
}
