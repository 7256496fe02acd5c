import type { VNode } from 'preact';

/** A game's rules in brief, and its keys with what each does. */
export interface Guide {
  readonly rules: readonly string[];
  readonly tips?: { readonly heading: string; readonly lines: readonly string[] };
  readonly keys: readonly (readonly [keys: string, action: string])[];
}

const PLAY_KEYS = [
  ['U', 'Undo'],
  ['?', 'This page'],
] as const;
const PUZZLE_KEYS = [
  ['G', 'Read out the goal'],
  ['V', 'Show the solution, or play it again'],
  ['X', 'The next puzzle'],
] as const;
const REPLAY_KEYS = [
  ['← →', 'Back or on a move'],
  ['Page Up, Page Down', 'Back or on a trick'],
  ['Home, End', 'The start or the end'],
] as const;

/** The rules and the keys, beside the table. */
export function HowToPlay({
  guide,
  isReplay,
  isPuzzle,
}: {
  guide: Guide;
  isReplay: boolean;
  isPuzzle: boolean;
}): VNode {
  const keys = [...guide.keys, ...(isPuzzle ? PUZZLE_KEYS : PLAY_KEYS)];
  return (
    <section class="guide" aria-label="How to play" tabIndex={0}>
      <h2>How to play</h2>
      {guide.rules.map((rule) => (
        <p>{rule}</p>
      ))}
      {guide.tips && <h3>{guide.tips.heading}</h3>}
      {guide.tips?.lines.map((line) => (
        <p>{line}</p>
      ))}
      <h3>Keys</h3>
      <dl>
        {(isReplay ? REPLAY_KEYS : keys).map(([names, action]) => (
          <>
            <dt>{names}</dt>
            <dd>{action}</dd>
          </>
        ))}
      </dl>
    </section>
  );
}
