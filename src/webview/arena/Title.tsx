import type { VNode } from 'preact';

/** A result's heading. The focus starts here, so that the page opens at its top. */
export function Title({ text }: { text: string }): VNode {
  return (
    <h1 tabIndex={-1} data-home={0}>
      {text}
    </h1>
  );
}
