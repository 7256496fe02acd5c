import type { VNode } from 'preact';
import type { Snapshot } from '../gamePage.ts';
import { Paragraphs } from './Document.tsx';

/** A game's rules in brief, and its keys with what each does. */
export interface Guide {
  readonly rules: readonly string[];
  readonly tips?: { readonly heading: string; readonly lines: readonly string[] };
  readonly keys: readonly (readonly [keys: string, action: string])[];
}

const PAGE_KEYS: Record<Snapshot['page'], Guide['keys']> = {
  table: [
    ['U', 'Undo'],
    ['?', 'This page'],
  ],
  puzzle: [
    ['G', 'Read out the goal'],
    ['V', 'Show the solution, or play it again'],
    ['X', 'The next puzzle'],
  ],
  replay: [
    ['← →', 'Back or on a move'],
    ['Page Up, Page Down', 'Back or on a trick'],
    ['Home, End', 'The start or the end'],
  ],
};

/** A game's seed, if the page may know it. One click selects it. */
export function Seed({ seed }: { seed?: string }): VNode | null {
  return seed === undefined ? null : (
    <span class="seed">
      Seed <b>{seed}</b>
    </span>
  );
}

/** The rules, the keys and the seed, beside the table. */
export function HowToPlay({
  guide,
  page,
  seed,
}: {
  guide: Guide;
  page: Snapshot['page'];
  seed?: string;
}): VNode {
  const keys = [...(page === 'replay' ? [] : guide.keys), ...PAGE_KEYS[page]];
  return (
    <section class="guide" aria-label="How to play" tabIndex={0}>
      <h2>How to play</h2>
      <Paragraphs texts={guide.rules} />
      {guide.tips && <h3>{guide.tips.heading}</h3>}
      <Paragraphs texts={guide.tips?.lines ?? []} />
      <h3>Keys</h3>
      <dl>
        {keys.map(([names, action]) => (
          <>
            <dt>{names}</dt>
            <dd>{action}</dd>
          </>
        ))}
      </dl>
      <Seed seed={seed} />
    </section>
  );
}
