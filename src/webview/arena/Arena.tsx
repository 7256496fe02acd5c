import './arena.css';
import type { VNode } from 'preact';
import type { ArenaPage } from '../../protocol/arena.ts';
import { send } from '../host.ts';
import { Figures } from '../ui/Document.tsx';

const TICKS = [0, 0.25, 0.5, 0.75, 1];

const percent = (rate: number): string => `${100 * rate}%`;

/** The result of an arena: a chart of the win rates, the figures, and lost games to open. */
export function Arena({ arena }: { arena: ArenaPage }): VNode {
  const { title, summary, verdict, headings, entrants, losses } = arena;
  return (
    <main class="document">
      <h1>{title}</h1>
      <p>{summary}</p>
      <Chart arena={arena} />
      <p class="verdict">{verdict}</p>
      <Figures caption="Figures" headings={headings} rows={entrants.map(({ cells }) => cells)} />
      {entrants.map(({ firstFault }) => firstFault && <pre>{firstFault}</pre>)}
      {losses.length > 0 && <h2>The first games lost by {entrants[0]?.cells[0]}</h2>}
      <ul class="losses">
        {losses.map((loss, index) => (
          <li>
            <button class="link" data-home={0} onClick={() => send({ type: 'openLoss', index })}>
              {loss}
            </button>
          </li>
        ))}
      </ul>
    </main>
  );
}

function Chart({ arena: { entrants, par } }: { arena: ArenaPage }): VNode {
  return (
    <div
      class="rates"
      role="img"
      aria-label="Win rates with their 95% intervals. The table has the figures."
    >
      {entrants.map(({ winRate, interval: [low, high], cells }) => (
        <>
          <span class="entrant">{cells[0]}</span>
          <span class="track" style={{ '--par': percent(par) }}>
            <span class="bar" style={{ width: percent(winRate) }} />
            <span class="whisker" style={{ left: percent(low), width: percent(high - low) }} />
          </span>
        </>
      ))}
      <span class="axis">
        {TICKS.map((tick) => (
          <span style={{ left: percent(tick) }}>
            {tick === par ? `${percent(tick)} (par)` : percent(tick)}
          </span>
        ))}
      </span>
    </div>
  );
}
