import type { Entrant, Excluded } from './field.ts';
import { shareOf, sittingOf, type Shard, type Terms } from './plan.ts';
import { Progress } from './progress.ts';
import type { Leaderboard, Standing, Standings } from './standings.ts';
import { tryEntrants } from './trials.ts';
import { doJobs, play, type Venue } from './venue.ts';

export const MAX_GAMES_EACH = 1_000_000;
export const USUAL_GAMES_EACH = 200;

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
  venue: Venue,
  shard: Shard = { number: 1, count: 1 },
): Promise<TournamentResult> {
  const { seed } = terms.state.settings;
  await venue.results?.claim(seed);
  const excluded = await tryEntrants(terms, entered, venue);
  const field = entered.filter(({ player }) => !excluded.some((each) => each.player === player));
  // Loaded only now, since its statistics library would slow the extension's activation.
  const standings = new (await import('./standings.ts')).Standings(field);
  const isWhole =
    !venue.signal.aborted &&
    (field.length < 2 || (await playShare(terms, field, venue, shard, standings)));

  const { entrants, ...details } = standings.leaderboard();
  const { games } = standings;
  return {
    ...details,
    field,
    report: { games, seed, ...(!isWhole && { cancelled: true }), entrants, excluded },
  };
}

/** Adds a shard's sittings to the standings, and tells whether it got through them all. */
async function playShare(
  terms: Terms,
  field: readonly Entrant[],
  venue: Venue,
  shard: Shard,
  standings: Standings,
): Promise<boolean> {
  const { meetings, meetingCount, games: planned } = shareOf(terms, field, shard);
  const progress = new Progress('games', planned, venue.onProgress);
  let finished = 0;
  await doJobs(venue, field, meetings, async ([number, meeting], worker) => {
    const sitting = await sittingOf(terms, field, meeting);
    const kept = await venue.results?.games(sitting.key);
    if (kept) progress.skip(kept.length);
    const games = kept ?? (await play(venue, sitting, worker, () => progress.step()));
    if (!kept) await venue.results?.keepGames(sitting.key, games);
    standings.add(number, meeting, sitting.key, games);
    finished++;
  });
  return finished === meetingCount;
}
