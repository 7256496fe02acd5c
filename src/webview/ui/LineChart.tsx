import './chart.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

/** A place on a chart. */
export interface ChartPoint {
  readonly x: number;
  readonly y: number;
  /** What is shown while the pointer is near it. */
  readonly text?: string;
}

type Range = readonly [lowest: number, highest: number];

interface LineChartProps {
  /** What the chart shows, in sentences, for those who cannot see it. */
  readonly description: string;
  /** In order of `x`. */
  readonly points: readonly ChartPoint[];
  /** By default, from the first point to the last. */
  readonly xRange?: Range;
  readonly yRange: Range;
  /** What follows each number on the upright axis, such as "%". */
  readonly unit?: string;
  /** The words under the chart's two ends. */
  readonly ends?: readonly [left: string, right: string];
  /** Places to ring. Each may hold a character or two. */
  readonly marks?: readonly (ChartPoint & { readonly sign?: string })[];
  /** The `x` at which to draw an upright line. */
  readonly cursor?: number;
  /** Is told of a click, by the point or mark that is nearest. The keyboard needs another way. */
  readonly onChoose?: (point: ChartPoint) => void;
}

/** A mark that is within this many pixels of the pointer is meant, however near a point is. */
const MARK_REACH = 12;

/** One line over a shaded area. It fills its parent's width, and `--chart-height` sets its height. */
export function LineChart(props: LineChartProps): VNode {
  const { description, points, yRange, unit = '', ends, marks = [], cursor, onChoose } = props;
  const xRange = props.xRange ?? [points[0]?.x ?? 0, points.at(-1)?.x ?? 0];
  const [pointed, setPointed] = useState<ChartPoint>();
  const across = (x: number): number => percentOf(x, xRange);
  const down = (y: number): number => 100 - percentOf(y, yRange);
  const at = ({ x, y }: ChartPoint): Record<string, string> => ({
    left: `${across(x)}%`,
    top: `${down(y)}%`,
  });
  const line = points.map(({ x, y }) => `${across(x)},${down(y)}`).join(' ');
  const [first, last] = [points[0], points.at(-1)];

  function nearestTo({ clientX, clientY }: MouseEvent, plot: Element): ChartPoint | undefined {
    const { left, top, width, height } = plot.getBoundingClientRect();
    const aside = ({ x }: ChartPoint): number =>
      Math.abs(left + (width * across(x)) / 100 - clientX);
    const away = (point: ChartPoint): number =>
      Math.hypot(aside(point), top + (height * down(point.y)) / 100 - clientY);
    const [mark] = marks.toSorted((a, b) => away(a) - away(b));
    return mark && aside(mark) <= MARK_REACH
      ? mark
      : points.toSorted((a, b) => aside(a) - aside(b))[0];
  }

  return (
    <div class="line-chart" role="img" aria-label={description}>
      <div class="scale">
        {[yRange[1], (yRange[0] + yRange[1]) / 2, yRange[0]].map((y) => (
          <span>{`${Math.abs(y) < 10 ? y : Math.round(y)}${unit}`}</span>
        ))}
      </div>
      <div
        class="plot"
        data-clickable={onChoose !== undefined}
        onPointerMove={(event) => setPointed(nearestTo(event, event.currentTarget))}
        onPointerLeave={() => setPointed(undefined)}
        onClick={(event) => {
          const point = nearestTo(event, event.currentTarget);
          if (point) onChoose?.(point);
        }}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {first && last && (
            <polygon points={`${across(first.x)},100 ${line} ${across(last.x)},100`} />
          )}
          <path class="middle" d="M0 50H100" />
          {cursor !== undefined && <path class="cursor" d={`M${across(cursor)} 0V100`} />}
          <polyline points={line} />
        </svg>
        {first && first === last && <span class="dot" style={at(first)} />}
        {pointed && <span class="dot" style={at(pointed)} />}
        {marks.map((mark) => (
          <span
            class="mark"
            data-sign={mark.sign}
            data-current={mark.x === cursor}
            style={at(mark)}
          />
        ))}
        {pointed?.text !== undefined && (
          <span class="readout" data-low={down(pointed.y) < 50}>
            {pointed.text}
          </span>
        )}
      </div>
      {ends && (
        <div class="ends">
          <span>{ends[0]}</span>
          <span>{ends[1]}</span>
        </div>
      )}
    </div>
  );
}

/** How far along a range a value lies. In a range of one value, that is the middle. */
function percentOf(value: number, [lowest, highest]: Range): number {
  if (highest === lowest) return 50;
  return Math.max(0, Math.min(100, (100 * (value - lowest)) / (highest - lowest)));
}
