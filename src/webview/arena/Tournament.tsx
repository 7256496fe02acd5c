import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameList, MatchUp, TournamentPage } from '../../protocol/arena.ts';
import { send, useRemembered } from '../channel.ts';
import { Figures, Link, Paragraphs } from '../ui/Document.tsx';
import { Chart, Fault, GameLinks, Title } from './Results.tsx';

const TICK_STEP = 50;

interface TournamentProps {
  readonly tournament: TournamentPage;
  readonly gameList?: GameList;
}

/** The result of a tournament: its leaderboard, the head-to-head scores, the faults and the games. */
export function Tournament({ tournament, gameList }: TournamentProps): VNode {
  const { title, summary, isUnfinished, remarks, headings, entrants, headToHead, troubles } =
    tournament;
  const hasGames = entrants.length > 0;
  return (
    <main class="document">
      <Title text={title} />
      <p>{summary}</p>
      {isUnfinished && (
        <button class="action primary" onClick={() => send({ type: 'takeUp' })}>
          Take it up again
        </button>
      )}
      {hasGames && <Ratings entrants={entrants} />}
      <Paragraphs texts={remarks} />
      {hasGames && (
        <Figures
          caption="Leaderboard"
          headings={headings}
          rows={entrants.map(({ cells }) => cells)}
        />
      )}
      {!isUnfinished && (
        <div class="actions">
          {hasGames && (
            <button class="action" onClick={() => send({ type: 'exportCsv' })}>
              Export as CSV…
            </button>
          )}
          <button class="action" onClick={() => send({ type: 'writeFeedback' })}>
            Write feedback…
          </button>
        </div>
      )}
      {hasGames && headToHead && (
        <>
          <h2>Head to head</h2>
          <p>
            An entrant takes a point from each opponent that it finishes ahead of. The row's points
            come first.
          </p>
          <Figures
            caption="Head to head"
            headings={['Player', ...entrants.map((_, rank) => String(rank + 1))]}
            rows={headToHead.map((scores, rank) => [entrants[rank]?.cells[0] ?? '', ...scores])}
          />
        </>
      )}
      {troubles.map(({ rank, ...fault }, index) => (
        <Fault {...fault} index={index}>
          {rank !== undefined && (
            <Link to={{ type: 'openFaultGame', rank }}>Open the game of this fault</Link>
          )}
        </Fault>
      ))}
      {hasGames && <Games tournament={tournament} gameList={gameList} />}
    </main>
  );
}

function Ratings({ entrants }: Pick<TournamentPage, 'entrants'>): VNode {
  const mean = Math.round(entrants.reduce((sum, { rating }) => sum + rating, 0) / entrants.length);
  const reach = Math.max(
    ...entrants.flatMap(({ interval }) => interval.map((end) => Math.abs(end - mean))),
  );
  const step = TICK_STEP * Math.max(1, Math.ceil(reach / TICK_STEP));
  const [least, most] = [mean - step, mean + step];
  return (
    <Chart
      label="Ratings"
      mark="dot"
      range={[least, most]}
      par={mean}
      ticks={[least, mean, most].map((tick) => [tick, String(tick)])}
      rows={entrants.map((entrant) => ({ ...entrant, value: entrant.rating }))}
    />
  );
}

function Games({ tournament: { entrants }, gameList }: TournamentProps): VNode {
  const [matchUp, setMatchUp] = useRemembered<MatchUp>('matchUp', { entrant: 0, opponent: null });
  useEffect(() => send({ type: 'listGames', ...matchUp }), [matchUp]);
  const { entrant, opponent } = matchUp;
  const list =
    gameList?.entrant === entrant && gameList.opponent === opponent ? gameList : undefined;
  const options = entrants.map(({ cells }, rank) => <option value={rank}>{cells[0]}</option>);
  return (
    <>
      <h2>Games</h2>
      <div class="choosers">
        <label class="chooser">
          Played by
          <select
            value={entrant}
            onChange={({ currentTarget }) =>
              setMatchUp({ entrant: Number(currentTarget.value), opponent: null })
            }
          >
            {options}
          </select>
        </label>
        <label class="chooser">
          against
          <select
            value={opponent ?? ''}
            onChange={({ currentTarget: { value } }) =>
              setMatchUp({ entrant, opponent: value === '' ? null : Number(value) })
            }
          >
            <option value="">anyone</option>
            {options.filter((_, rank) => rank !== entrant)}
          </select>
        </label>
      </div>
      <p aria-live="polite">{list?.summary}</p>
      <GameLinks games={list?.games ?? []} to={(index) => ({ type: 'openGame', index })} />
    </>
  );
}
