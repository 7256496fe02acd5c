import type { VNode } from 'preact';
import type { ReplayControls, ScoreChanges } from '../../protocol/replay.ts';

const PLOT = { left: 24, right: 292, top: 8, bottom: 132 };

/** Each side's score through the game, with the move on show and hindsight's swings. */
export function ScoreChart({
  replay,
  scores,
}: {
  replay: ReplayControls;
  scores: ScoreChanges;
}): VNode {
  const { move, moveCount, hindsight } = replay;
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
