import type { VNode } from 'preact';
import type { Refusal } from '../gamePage.ts';

interface StatusProps {
  readonly text: string;
  /** Whether the text is a hint, which takes as many lines as its reason needs. */
  readonly isHint?: boolean;
  readonly refusal?: Refusal;
}

/** The line that says what the table is waiting for, or why a move was not made. */
export function Status({ text, isHint, refusal }: StatusProps): VNode {
  return (
    <p class="status" data-hint={isHint}>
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
