import type { Worker } from '../threads.ts';
import type { Entrant, Excluded } from './field.ts';
import { trialsOf, type Terms } from './plan.ts';
import { Progress } from './progress.ts';
import { doJobs, play, type Venue } from './venue.ts';

/** Those who fault in every game of their trial. A pass is kept, and a failure is tried anew by each run. */
export async function tryEntrants(
  terms: Terms,
  entered: readonly Entrant[],
  venue: Venue,
): Promise<Excluded[]> {
  const progress = new Progress('entrants tried', entered.length, venue.onProgress);
  const reasons = new Map<string, string | undefined>();
  await doJobs(venue, entered, entered.values(), async (entrant, worker) => {
    reasons.set(entrant.player, await faultOf(terms, entrant, venue, worker));
    progress.step();
  });
  return entered.flatMap(({ player }) => {
    const reason = reasons.get(player);
    return reason === undefined ? [] : { player, reason };
  });
}

async function faultOf(
  terms: Terms,
  entrant: Entrant,
  venue: Venue,
  worker: Worker,
): Promise<string | undefined> {
  const trials = await trialsOf(terms, entrant);
  for (const { key } of trials) if (await venue.results?.games(key)) return undefined;
  let firstFault;
  for (const trial of trials) {
    const games = await play(venue, trial, worker);
    const reason = games[0]?.faults[0]?.reason;
    if (reason === undefined) {
      await venue.results?.keepGames(trial.key, games);
      return undefined;
    }
    firstFault ??= reason;
  }
  return firstFault;
}
