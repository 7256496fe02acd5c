import { isBot } from '../../engine/play/bots.ts';
import { sidesOf } from '../../engine/play/game.ts';
import type { Runtime } from '../../runner/runtime.ts';
import { Cancelled } from '../../runner/taskThread.ts';
import { onThreads, type Worker } from '../threads.ts';
import type { Entrant, Excluded } from './field.ts';
import { scheduleFor, sittingOf, trialsOf, type Planned, type Terms } from './plan.ts';
import { Progress } from './progress.ts';
import type { Results } from './results.ts';
import type { Meeting } from './schedule.ts';
import type { PlayedGame } from './sitting.ts';
import type { Leaderboard, Standing } from './standings.ts';

export const MAX_GAMES_EACH = 1_000_000;
export const USUAL_GAMES_EACH = 200;

/** One of some equal shares of the sittings. It counts from 1. */
export interface Shard {
  readonly number: number;
  readonly count: number;
}

/** How a tournament is to run. */
export interface TournamentOptions {
  readonly runtime: Runtime;
  readonly workers?: number;
  /** What is there already is not played again. */
  readonly results?: Results;
  readonly shard?: Shard;
  /** Once aborted, the result is that of the sittings that have finished. */
  readonly signal: AbortSignal;
  readonly onProgress: Progress['tell'];
}

/** The result of a tournament. */
export interface TournamentReport {
  /** How many were played in all. */
  readonly games: number;
  readonly seed: string;
  /** Set when the run was stopped before all its games were played. */
  readonly cancelled?: true;
  readonly entrants: readonly Standing[];
  readonly excluded: readonly Excluded[];
}

/** A report, and what it takes to find the games behind it. */
export interface TournamentResult extends Omit<Leaderboard, 'entrants'> {
  readonly report: TournamentReport;
  /** Those who passed their trial. */
  readonly field: readonly Entrant[];
}

/** Tries each entrant, and plays those that pass against each other. */
export async function runTournament(
  terms: Terms,
  entered: readonly Entrant[],
  options: TournamentOptions,
): Promise<TournamentResult> {
  await options.results?.keepSeed(terms.state.settings.seed);
  const excluded = await tryEntrants(terms, entered, options);
  const field = entered.filter(({ player }) => !excluded.some((each) => each.player === player));
  // Loaded only now, since its statistics library would slow the extension's activation.
  const { Standings } = await import('./standings.ts');
  const standings = new Standings(field);
  let isCut = options.signal.aborted;

  if (field.length >= 2 && !isCut) {
    const schedule = scheduleFor(terms, field);
    const { number, count } = options.shard ?? { number: 1, count: 1 };
    const [from = 0, to = 0] = [number - 1, number].map((shards) =>
      Math.floor((shards * schedule.meetingCount) / count),
    );
    const sides = sidesOf(terms.game).length;
    const allGames = (schedule.dealsEach * field.length * sides) / Math.min(sides, field.length);
    const progress = new Progress(
      'games',
      Math.round((allGames * (to - from)) / schedule.meetingCount),
      options.onProgress,
    );
    const meetings = schedule.meetings();
    let next = 0;
    let finished = 0;
    for (; next < from; next++) meetings.next();
    await onCrew(field, to - from, options, async (worker) => {
      while (next < to && !options.signal.aborted) {
        const index = next++;
        const meeting = meetings.next().value as Meeting;
        const planned = await sittingOf(terms, field, meeting);
        const kept = await options.results?.games(planned.key);
        if (kept) progress.skip(kept.length);
        const games = kept ?? (await play(planned, worker, options, () => progress.step()));
        if (!kept) await options.results?.keepGames(planned.key, games);
        standings.add(index, meeting, planned.key, games);
        finished++;
      }
    });
    isCut = finished < to - from;
  }

  const { entrants, ...details } = standings.leaderboard();
  const { games } = standings;
  const { seed } = terms.state.settings;
  return {
    ...details,
    field,
    report: { games, seed, ...(isCut && { cancelled: true }), entrants, excluded },
  };
}

/** Those who fault in every game of their trial. A pass is kept, and a failure is tried anew by each run. */
async function tryEntrants(
  terms: Terms,
  entered: readonly Entrant[],
  options: TournamentOptions,
): Promise<Excluded[]> {
  const waiting = [...entered];
  const progress = new Progress('entrants tried', waiting.length, options.onProgress);
  const reasons = new Map<string, string>();

  async function faultOf(entrant: Entrant, worker: Worker): Promise<string | undefined> {
    const trials = await trialsOf(terms, entrant);
    for (const { key } of trials) if (await options.results?.games(key)) return undefined;
    let firstFault;
    for (const trial of trials) {
      const games = await play(trial, worker, options);
      const reason = games[0]?.faults[0]?.reason;
      if (reason === undefined) {
        await options.results?.keepGames(trial.key, games);
        return undefined;
      }
      firstFault ??= reason;
    }
    return firstFault;
  }

  await onCrew(entered, waiting.length, options, async (worker) => {
    for (
      let entrant = waiting.shift();
      entrant && !options.signal.aborted;
      entrant = waiting.shift()
    ) {
      const reason = await faultOf(entrant, worker);
      if (reason !== undefined) reasons.set(entrant.player, reason);
      progress.step();
    }
  });
  return entered.flatMap(({ player }) => {
    const reason = reasons.get(player);
    return reason === undefined ? [] : { player, reason };
  });
}

function onCrew(
  field: readonly Entrant[],
  jobCount: number,
  { runtime, workers, signal }: TournamentOptions,
  work: (worker: Worker) => Promise<void>,
): Promise<void> {
  const size = Math.min(workers ?? runtime.platform.coreCount(), jobCount);
  return onThreads(
    { runtime, size, signal, hasBots: field.some(({ player }) => isBot(player)) },
    work,
  );
}

function play(
  { sitting }: Planned,
  worker: Worker,
  { runtime, results, signal }: TournamentOptions,
  onGame?: () => void,
): Promise<PlayedGame[]> {
  if (signal.aborted) return Promise.reject(new Cancelled());
  return worker.run('playSitting', { ...sitting, keepsRecords: results !== undefined }, (line) =>
    line === null ? onGame?.() : runtime.print(line),
  );
}
