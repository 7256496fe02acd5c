import './arena.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ArenaFault, ArenaPage } from '../../protocol/arena.ts';
import { send } from '../send.ts';
import { Figures } from '../ui/Document.tsx';
import { FaultText } from '../ui/FaultText.tsx';

const TICKS = [0, 0.25, 0.5, 0.75, 1];

const percent = (rate: number): string => `${100 * rate}%`;

/** The result of an arena: its faults, a chart of the win rates, the figures, and lost games. */
export function Arena({ arena }: { arena: ArenaPage }): VNode {
  const { title, faults, summary, verdict, cautions, headings, entrants } = arena;
  return (
    <main class="document">
      {/* The focus starts here, so that the page opens at its top. */}
      <h1 tabIndex={-1} data-home={0}>
        {title}
      </h1>
      {faults.map((fault, index) => (
        <Fault fault={fault} index={index} />
      ))}
      <p>{summary}</p>
      <Chart arena={arena} />
      <p class="verdict">{verdict}</p>
      {cautions.map((caution) => (
        <p>{caution}</p>
      ))}
      <Figures caption="Figures" headings={headings} rows={entrants.map(({ cells }) => cells)} />
      <Losses arena={arena} />
    </main>
  );
}

function Fault({ fault, index }: { fault: ArenaFault; index: number }): VNode {
  return (
    <section class="fault">
      <h2>{fault.headline}</h2>
      <pre>
        <FaultText
          text={fault.text}
          onOpen={(place) => send({ type: 'openFaultPlace', fault: index, place })}
        />
      </pre>
      <button class="link" onClick={() => send({ type: 'repeatFault', fault: index })}>
        Play game {fault.game} again
      </button>
    </section>
  );
}

function Losses({ arena: { entrants, featured } }: { arena: ArenaPage }): VNode {
  const [entrant, setEntrant] = useState(featured);
  const losses = entrants[entrant]?.losses ?? [];
  return (
    <>
      <h2>Lost games</h2>
      <label class="loser">
        The first games lost by
        <select
          value={entrant}
          onChange={({ currentTarget }) => setEntrant(currentTarget.selectedIndex)}
        >
          {entrants.map(({ cells }, index) => (
            <option value={index}>{cells[0]}</option>
          ))}
        </select>
      </label>
      {losses.length === 0 && <p>It lost none.</p>}
      <ul class="losses">
        {losses.map((loss, index) => (
          <li>
            <button class="link" onClick={() => send({ type: 'openLoss', entrant, index })}>
              {loss}
            </button>
          </li>
        ))}
      </ul>
    </>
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
