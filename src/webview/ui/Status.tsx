import type { VNode } from 'preact';

/** The line that says what the table is waiting for, or why a move was not made. */
export function Status({ text, refusal }: { text: string; refusal?: string }): VNode {
  return (
    <p class="status">
      {refusal === undefined ? (
        <span>{text}</span>
      ) : (
        <span key={refusal} class="refusal" role="alert">
          {refusal}
        </span>
      )}
    </p>
  );
}
