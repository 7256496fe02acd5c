import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { percent } from '../../engine/words.ts';
import {
  LINES,
  verbFor,
  type ChosenMistake,
  type Mistake,
  type Review,
} from '../../protocol/replay.ts';
import { send } from '../channel.ts';
import { Sign } from '../ui/Plate.tsx';

const LISTED_AT_FIRST = 10;

/** A seat's mistakes from the costliest. The one whose position is on show is opened out. */
export function Mistakes({
  mayRetry,
  review: { mistakes, chosen },
}: {
  review: Review;
  mayRetry: boolean;
}): VNode {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      <ol class="mistakes" aria-label="Mistakes, the costliest first">
        {mistakes.map((mistake, rank) => {
          const details = mistake.move === chosen?.move ? chosen : null;
          return (
            (showsAll || details || rank < LISTED_AT_FIRST) && (
              <Entry
                key={mistake.move}
                mistake={mistake}
                rank={rank}
                details={details}
                mayRetry={mayRetry}
              />
            )
          );
        })}
      </ol>
      {mistakes.length > LISTED_AT_FIRST && (
        <button class="link" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show only the costliest' : `Show all ${mistakes.length} mistakes`}
        </button>
      )}
    </>
  );
}

interface EntryProps {
  readonly mistake: Mistake;
  readonly rank: number;
  readonly mayRetry: boolean;
  readonly details: ChosenMistake | null;
}

function Entry({ mistake, rank, details, mayRetry }: EntryProps): VNode {
  const { move, place, played, best, chanceLoss, cost, reason, lesson } = mistake;
  const isChosen = details !== null;
  const hasLostChance = Math.round(100 * chanceLoss) > 0;
  return (
    <li aria-current={isChosen}>
      <div class="mistake">
        <button
          class="choose"
          aria-expanded={isChosen}
          onClick={() => send({ type: 'showMistake', move })}
        >
          <span class="rank">{rank + 1}</span> <span class="place">{place}</span>{' '}
          <span class="cost">
            <span class="unseen">gave away </span>
            {hasLostChance && (
              <b title="The chance of winning that it gave away">
                <span aria-hidden="true">−</span>
                {percent(chanceLoss)}
              </b>
            )}{' '}
            {cost}
          </span>{' '}
          <span class="moves">
            <span>
              <Sign role="played" /> <b>{played.name}</b> {verbFor(played.move).past}
            </span>{' '}
            <span>
              <Sign role="best" /> <b>{best.name}</b> was better
            </span>
          </span>{' '}
          {reason !== null && <span class="why">{reason}</span>}
        </button>
        {mayRetry && (
          <button
            class={isChosen ? 'action primary' : 'action'}
            aria-label={`Retry ${place}`}
            onClick={() => send({ type: 'retry', move })}
          >
            Retry
          </button>
        )}
      </div>
      {isChosen && mayRetry && lesson && (
        <button class="action lesson" onClick={() => send({ type: 'learn', place: lesson.place })}>
          Lesson: {lesson.title}
        </button>
      )}
      {details && <Values mistake={details} />}
      {details && <Lines mistake={details} />}
    </li>
  );
}

const VALUES_AT_FIRST = 5;
const ROLES = { best: 'the best', played: 'played' };

/** What each move was worth. At first it lists the best few, and the one that was played. */
function Values({ mistake: { options, valueHeading } }: { mistake: ChosenMistake }): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const few = options.filter(({ role }, rank) => role !== null || rank < VALUES_AT_FIRST);
  return (
    <div class="values">
      <table aria-label="The value of each move">
        <thead>
          <tr>
            <th scope="col">Move</th>
            <th scope="col">Chance</th>
            <th scope="col">{valueHeading}</th>
          </tr>
        </thead>
        <tbody>
          {(showsAll ? options : few).map(({ name, chance, value, role }) => (
            <tr key={name} data-role={role}>
              <th scope="row">
                {name} {role && <Sign role={role} />}
                {role && <span class="unseen">{ROLES[role]}</span>}
              </th>
              <td>
                <span class="chance" style={{ '--chance': percent(chance) }}>
                  {percent(chance)}
                </span>
              </td>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {few.length < options.length && (
        <button class="link" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Fewer moves' : `${options.length - few.length} more`}
        </button>
      )}
    </div>
  );
}

/** How play would probably go on after either move, a trick to a row. Each step can be shown on the table. */
function Lines({ mistake }: { mistake: ChosenMistake }): VNode {
  const { lines, followed } = mistake;
  if (lines === 'waiting') return <p class="line">Working out how play would go on…</p>;
  if (lines === 'failed') return <p class="line">How play would go on could not be worked out.</p>;
  return (
    <>
      {LINES.map((line) => (
        <div class="line" role="group" aria-labelledby={`line-${line}`}>
          <p id={`line-${line}`}>
            <Sign role={line} /> Likely play after <b>{mistake[line].name}</b>
          </p>
          {[...new Set(lines[line].map(({ trick }) => trick))].map((row) => (
            <div>
              {lines[line].map(
                ({ player, name, trick }, step) =>
                  trick === row && (
                    <button
                      aria-pressed={followed?.line === line && followed.steps === step + 1}
                      onClick={() => send({ type: 'followLine', line, steps: step + 1 })}
                    >
                      <small>{player}</small> {name}
                    </button>
                  ),
              )}
            </div>
          ))}
        </div>
      ))}
    </>
  );
}
