import type { VNode } from 'preact';
import type { Outlook } from '../../engine/play/hindsight.ts';
import type { ReplayControls, ShownHindsight } from '../../protocol/replay.ts';
import { send } from '../channel.ts';
import { Link } from '../ui/Document.tsx';
import { LineChart } from '../ui/LineChart.tsx';

/** A replay whose solver is switched on. */
export interface HindsightProps {
  readonly replay: ReplayControls;
  readonly hindsight: ShownHindsight;
}

interface ChartWords {
  readonly heading: string;
  readonly describe: (bySide: Outlook['bySide']) => string;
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
  readonly chart: ChartWords;
}

/** The solver's view of a replay: moves to try from here, and where the result of perfect play changed. */
export function HindsightPanel({ replay, hindsight, tries, ...words }: PanelProps): VNode {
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
      <OutlookChart {...{ replay, hindsight }} {...words.chart} />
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

/** What perfect play gives the first side after each move of the deal on show. A ring marks each swing. */
function OutlookChart({
  replay,
  hindsight,
  heading,
  describe,
}: HindsightProps & ChartWords): VNode | null {
  // A deal stays on the table after its last move.
  const now = hindsight.outlooks.find(({ move }) => move >= replay.move - 1);
  const outlooks = hindsight.outlooks.filter(({ deal }) => deal === now?.deal);
  const placeOf = (move: number): string => (move === 0 ? 'Start' : `Move ${move}`);
  const points = outlooks.map(({ move, bySide }) => ({
    x: move,
    y: bySide[0],
    text: `${placeOf(move)}: ${describe(bySide)}`,
  }));
  const [first, last] = [points[0], points.at(-1)];
  if (!now || !first || !last || first === last) return null;
  const changes = points.filter(({ y }, index) => y !== points[index - 1]?.y);
  // Sides share out a deal's tricks, but margins add up to nothing.
  const total = now.bySide[0] + now.bySide[1];
  const reach = Math.max(2, ...points.map(({ y }) => Math.abs(y)));
  const onShow = points.findLast(({ x }) => x <= replay.move);
  return (
    <>
      <p aria-hidden="true">{heading}:</p>
      <LineChart
        description={[heading, ...changes.map(({ text }) => text)].join('. ')}
        points={points}
        marks={changes.slice(1)}
        yRange={total > 0 ? [0, total] : [-reach, reach]}
        ends={[placeOf(first.x), placeOf(last.x)]}
        cursor={onShow?.x}
        onChoose={({ x }) => send({ type: 'goTo', move: x })}
      />
      <p>{(onShow ?? first).text}.</p>
    </>
  );
}
