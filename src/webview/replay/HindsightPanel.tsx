import type { ComponentChildren, VNode } from 'preact';
import type { ReplayControls, ShownHindsight } from '../../protocol/replay.ts';
import { send } from '../channel.ts';
import { Link } from '../ui/Document.tsx';

/** A replay whose solver is switched on. */
export interface HindsightProps {
  readonly replay: ReplayControls;
  readonly hindsight: ShownHindsight;
}

interface PanelProps extends HindsightProps {
  readonly introduction: string;
  readonly triesName: string;
  readonly tries: readonly {
    readonly move: unknown;
    readonly label: string;
    readonly value: string;
    /** The move and its value, for a screen reader. */
    readonly description: string;
    readonly isBest: boolean;
  }[];
  readonly swingsHeading: string;
  /** What ends the list of swings, once it is complete. */
  readonly verdict: string;
  /** A chart to go before the list of swings. */
  readonly children?: ComponentChildren;
}

/** The solver's view of a replay: moves to try from here, and where the result of perfect play changed. */
export function HindsightPanel({
  replay,
  hindsight,
  tries,
  children,
  ...words
}: PanelProps): VNode {
  const { values, progress, swings, isComplete, failure, triedMoves } = hindsight;
  return (
    <section class="hindsight" aria-label="Hindsight">
      <h2>Hindsight</h2>
      <p>{values?.unsolved ?? words.introduction}</p>
      {failure !== undefined && <p role="alert">The solver failed: {failure}</p>}
      <div
        class="tries"
        role="group"
        aria-label={words.triesName}
        aria-busy={values === null}
        tabIndex={-1}
        data-home={triedMoves > 0 ? 4 : undefined}
      >
        {values === null && failure === undefined && (
          <Solving name="Solving this position" share={progress} />
        )}
        {tries.map(({ move, label, value, description, isBest }) => (
          <button
            key={label}
            class={isBest ? 'action primary' : 'action'}
            onClick={() => send({ type: 'tryMove', move })}
          >
            <span aria-hidden="true">
              {label} <b>{value}</b>
            </span>
            <span class="unseen">Try {description}</span>
          </button>
        ))}
      </div>
      {triedMoves > 0 && (
        <button class="action" onClick={() => send({ type: 'goTo', move: replay.move })}>
          Back to the game
        </button>
      )}
      <h3>{words.swingsHeading}</h3>
      {children}
      <ul>
        {swings.map(({ move, text }) => (
          <li key={move}>
            <Link to={{ type: 'goTo', move, isCleared: true }}>{text}</Link>
          </li>
        ))}
      </ul>
      <p role="status">{isComplete ? words.verdict : 'Solving the whole game…'}</p>
      {!isComplete && failure === undefined && <Solving name="Solving the whole game" />}
    </section>
  );
}

/** A bar, which sweeps until some share of the work is done, and a way out of a long wait. */
function Solving({ name, share }: { name: string; share?: number }): VNode {
  return (
    <p class="progress">
      {share ? (
        <progress key="measured" aria-label={name} value={share} />
      ) : (
        <progress aria-label={name} />
      )}
      <button class="action" onClick={() => send({ type: 'hindsight', isOn: false })}>
        Cancel
      </button>
    </p>
  );
}

const PLOT = { left: 24, right: 292, top: 8, bottom: 132 };

/** Each side's score through the game, with the move on show and hindsight's swings. */
export function ScoreChart({ replay }: { replay: ReplayControls }): VNode {
  const { move, moveCount, hindsight } = replay;
  const scores = hindsight?.scores ?? [];
  const highest = scores
    .flatMap(({ changes }) => changes)
    .reduce((most, [, score]) => Math.max(most, score), 1);
  const x = (moves: number): number =>
    PLOT.left + ((PLOT.right - PLOT.left) * moves) / Math.max(1, moveCount);
  const y = (score: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * score) / highest;
  const scoreAt = (side: number, moves: number): number =>
    scores[side]?.changes.findLast(([since]) => since <= moves)?.[1] ?? 0;

  return (
    <figure class="score-chart">
      <svg viewBox="0 0 300 150" role="img" aria-label="Chart of the scores through the game">
        <path class="axes" d={`M${PLOT.left} ${PLOT.top}V${PLOT.bottom}H${PLOT.right}`} />
        {[0, highest].map((score) => (
          <text x={PLOT.left - 4} y={y(score) + 4} text-anchor="end">
            {score}
          </text>
        ))}
        <text x={PLOT.right} y={147} text-anchor="end">
          move {moveCount}
        </text>
        <path class="axes" d={`M${x(move)} ${PLOT.top}V${PLOT.bottom}`} />
        {scores.map(({ changes }, side) => (
          <path
            data-series={side}
            d={`M${x(0)} ${y(scoreAt(side, 0))}${changes.map(([since, score]) => `H${x(since)}V${y(score)}`).join('')}H${PLOT.right}`}
          />
        ))}
        {hindsight?.swings.map((swing) => (
          <path class="swing" d={`M${x(swing.move)} ${PLOT.bottom - 7}l-4 7h8z`} />
        ))}
      </svg>
      <figcaption>
        {scores.map(({ name }, side) => (
          <span>
            <svg viewBox="0 0 24 8" aria-hidden="true">
              <path data-series={side} d="M0 4H24" />
            </svg>{' '}
            {name}: {scoreAt(side, move)}
          </span>
        ))}
        <span>▲ a trick changed hands</span>
      </figcaption>
    </figure>
  );
}
