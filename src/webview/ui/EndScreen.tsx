import type { ComponentChildren, VNode } from 'preact';
import type { TableSnapshot } from '../../protocol/table.ts';
import { send } from '../channel.ts';
import { forHost } from '../gamePage.ts';
import { FaultText } from './Document.tsx';
import './end.css';

interface EndScreenProps {
  readonly snapshot: TableSnapshot;
  readonly headline: string;
  /** The final scores, where the table does not show them. */
  readonly children?: ComponentChildren;
}

/** The result of a game, and the ways to play on. */
export function EndScreen({ snapshot, headline, children }: EndScreenProps): VNode {
  const { turn, stopReason, ratingNews } = snapshot;
  const nextLevel = forHost(snapshot)?.nextLevel;
  // The box takes the focus, not a button: one more Enter must not wipe out the result.
  return (
    <section class="end" role="dialog" aria-labelledby="result" tabIndex={-1} data-home={3}>
      <h2 id="result">{stopReason === null ? headline : 'The game stopped'}</h2>
      {stopReason !== null && (
        <p class="reason" tabIndex={0}>
          <FaultText
            text={stopReason}
            onOpen={(place) => send({ type: 'openFaultPlace', place })}
          />
        </p>
      )}
      {children}
      {ratingNews !== null && <p>{ratingNews}</p>}
      {snapshot.role !== 'host' && stopReason === null && (
        <div class="actions">
          <button class="action" onClick={() => send({ type: 'saveRecord' })}>
            Download the record
          </button>
          {snapshot.role === 'guest' && (
            <>
              <button class="action" onClick={() => send({ type: 'reviewOwnPlay' })}>
                Review
              </button>
              <button class="action primary" onClick={() => send({ type: 'rematch' })}>
                Rematch
              </button>
            </>
          )}
        </div>
      )}
      {snapshot.role === 'host' && (
        <div class="actions">
          {stopReason !== null && (
            <button class="action primary" onClick={() => send({ type: 'tryAgain', turn })}>
              Try again
            </button>
          )}
          <button class="action" onClick={() => send({ type: 'openReview' })}>
            Review
          </button>
          <button class="action" onClick={() => send({ type: 'playAgain', turn, cards: 'same' })}>
            Same deal again
          </button>
          <button
            class={stopReason === null ? 'action primary' : 'action'}
            onClick={() => send({ type: 'playAgain', turn, cards: 'new' })}
          >
            {nextLevel ? `Play level ${nextLevel}` : 'New game'}
          </button>
        </div>
      )}
    </section>
  );
}

/** The players' scores, or what they have gained, the highest first. */
export function Standings({
  scores,
  areGains = false,
}: {
  scores: readonly { name: string; score: number }[];
  areGains?: boolean;
}): VNode {
  return (
    <ol class="standings">
      {scores
        .toSorted((a, b) => b.score - a.score)
        .map(({ name, score }) => (
          <li>
            <span>{name}</span> <b>{areGains && score > 0 ? `+${score}` : score}</b>
          </li>
        ))}
    </ol>
  );
}
