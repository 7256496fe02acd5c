import type { VNode } from 'preact';
import { counted } from '../../engine/words.ts';
import type { ReplayControls, Review } from '../../protocol/replay.ts';
import { send } from '../send.ts';
import { useKeys } from '../ui/keys.ts';
import { ScoreChart } from './ScoreChart.tsx';

/** The review of one seat: its mistakes, the score through the game, and anyone's off-rule cards. */
export function ReviewPanel({ replay, review }: { replay: ReplayControls; review: Review }): VNode {
  const { seat, valued, decisions, mistakes, offRule } = review;
  const isDone = valued === decisions;
  useKeys({ Escape: () => send({ type: 'closeReview' }) });
  return (
    <section class="review" aria-label="Review">
      <h2>
        <label>
          Review of{' '}
          <select
            value={seat}
            onChange={(event) => send({ type: 'review', seat: Number(event.currentTarget.value) })}
          >
            {replay.seatNames.map((name, place) => (
              <option value={place}>{name}</option>
            ))}
          </select>
        </label>
      </h2>
      {!isDone && (
        <p class="progress">
          <progress aria-label="Decisions valued" value={valued} max={decisions} />
          <button class="action" onClick={() => send({ type: 'closeReview' })}>
            Cancel
          </button>
        </p>
      )}
      {review.failure !== undefined && <p role="alert">The review failed: {review.failure}</p>}
      {mistakes.length > 0 && <h3>The costliest mistakes</h3>}
      <ol class="mistakes">
        {mistakes.map(({ move, place, played, best, cost }) => (
          <li key={move} aria-current={move === replay.move}>
            <button class="link" onClick={() => send({ type: 'goTo', move, isCleared: true })}>
              {place}
            </button>
            <button
              class="action"
              aria-label={`Retry ${place}`}
              onClick={() => send({ type: 'playOn', move, seat })}
            >
              Retry
            </button>
            <p>
              <b>{played}</b> cost {cost}. <b>{best}</b> was better.
            </p>
          </li>
        ))}
      </ol>
      {isDone && (
        <p role="status">
          {counted(decisions, 'decision')} valued by what the seat could see.{' '}
          {mistakes.length === 0 && 'No clear mistake.'}
        </p>
      )}
      <ScoreChart replay={replay} scores={review.scores} />
      {offRule.length > 0 && (
        <details>
          <summary>{counted(offRule.length, 'off-rule card')}</summary>
          <ul>
            {offRule.map(({ move, text }) => (
              <li>
                <button class="link" onClick={() => send({ type: 'goTo', move: move + 1 })}>
                  {text}
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
