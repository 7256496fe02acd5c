import type { VNode } from 'preact';

/** The line that says what the table is waiting for, or why a move was not made. */
export function Status({ text, refusal }: { text: string; refusal?: string }): VNode {
  return (
    <p class="status" role="status">
      <span class={refusal === undefined ? undefined : 'refusal'}>{refusal ?? text}</span>
    </p>
  );
}
