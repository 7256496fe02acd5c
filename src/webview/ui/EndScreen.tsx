import './end.css';
import type { VNode } from 'preact';
import type { Snapshot } from '../../protocol/messages.ts';
import { send } from '../host.ts';

interface EndScreenProps {
  readonly snapshot: Snapshot;
  readonly headline: string;
  readonly scores?: readonly { readonly name: string; readonly score: number }[];
}

/** The result of a game, and the ways to play on. */
export function EndScreen({ snapshot, headline, scores = [] }: EndScreenProps): VNode {
  const { turn, stopReason } = snapshot;
  // The box takes the focus, not a button: one more Enter must not wipe out the result.
  return (
    <section class="end" role="dialog" aria-labelledby="result" tabIndex={-1} data-home={3}>
      <h2 id="result">{stopReason === null ? headline : 'The game stopped'}</h2>
      {stopReason !== null && <p class="reason">{stopReason}</p>}
      <ol class="standings" hidden={scores.length === 0}>
        {scores
          .toSorted((a, b) => b.score - a.score)
          .map(({ name, score }) => (
            <li>
              <span>{name}</span> <b>{score}</b>
            </li>
          ))}
      </ol>
      <div class="actions">
        <button class="action" onClick={() => send({ type: 'review', seat: null })}>
          Review
        </button>
        <button class="action" onClick={() => send({ type: 'playAgain', turn, cards: 'same' })}>
          Same deal again
        </button>
        <button
          class="action primary"
          onClick={() => send({ type: 'playAgain', turn, cards: 'new' })}
        >
          New game
        </button>
      </div>
    </section>
  );
}
