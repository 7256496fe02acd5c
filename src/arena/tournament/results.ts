import * as v from 'valibot';
import { InputError } from '../../engine/files/problem.ts';
import { quoted } from '../../engine/words.ts';
import { digestOf } from '../../platform/crypto.ts';
import { parseJson, type Folder } from '../../platform/folder.ts';
import type { PlayedGame } from '../sitting.ts';
import type { Entrant } from './field.ts';
import { scheduleFor, sittingOf, type TournamentSettings } from './plan.ts';

const FORMAT = 1;
const SEED_FILE = 'tournament.json';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const SEED = v.object({ format: v.literal(FORMAT), seed: v.string() });
const LOG = v.object({ format: v.literal(FORMAT), log: v.string() });
const SITTING = v.object({
  format: v.literal(FORMAT),
  games: v.array(
    v.object({
      deal: count,
      places: v.array(count),
      winner: v.nullable(count),
      faults: v.array(v.object({ player: count, reason: v.string() })),
      seats: v.array(count),
      record: v.optional(v.unknown()),
      confined: v.optional(v.boolean()),
    }),
  ),
});

/**
 * A tournament's finished sittings, a file each. A sitting's key stands for all that decides its
 * games, so folders may be copied together, and a file that does not belong is never read.
 */
export class Results {
  readonly #folder: Folder;
  #ownSeed: string | undefined;

  constructor(folder: Folder) {
    this.#folder = folder;
  }

  /** The seed that the folder's games were dealt from, if it has any. */
  async seed(): Promise<string | undefined> {
    const text = await this.#folder.read(SEED_FILE);
    // It is empty for a moment when two shards write it at once.
    if (!text) return undefined;
    const seed = parseJson(SEED, text)?.seed;
    if (seed !== undefined) return seed;
    throw new InputError(
      `${this.#folder.placeOf(SEED_FILE)} is not a file of results that this version can read. Use another folder.`,
    );
  }

  /** Takes the folder for the games of a seed, unless it has those of another. */
  async claim(seed: string): Promise<void> {
    this.#ownSeed = seed;
    if (!(await this.#checkSeed())) await this.#write(SEED_FILE, { seed });
  }

  /** A sitting's games. One whose file is missing or damaged is yet to be played. */
  async games(key: string): Promise<PlayedGame[] | undefined> {
    return gamesIn(await this.#folder.read(`${key}.json`));
  }

  async keepGames(key: string, games: readonly PlayedGame[]): Promise<void> {
    // Another window may have started a new tournament here.
    await this.#checkSeed();
    await this.#write(`${key}.json`, { games });
  }

  /** What a player printed in the last run in which it played. */
  async log(player: string): Promise<string> {
    return parseJson(LOG, await this.#folder.read(await logFileOf(player)))?.log ?? '';
  }

  async keepLog(player: string, log: string): Promise<void> {
    await this.#write(await logFileOf(player), { player, log });
  }

  /** Tells whether the folder has a seed, and fails if it is another's. */
  async #checkSeed(): Promise<boolean> {
    const seed = await this.seed();
    if (seed === undefined || seed === this.#ownSeed) return seed !== undefined;
    throw new InputError(
      `The results that are kept belong to another tournament, with the seed ${quoted(seed)}.`,
    );
  }

  #write(name: string, content: object): Promise<void> {
    return this.#folder.write(name, `${JSON.stringify({ format: FORMAT, ...content })}\n`);
  }
}

/** The games in the text of a sitting's file, if it is one. */
export function gamesIn(text: string | undefined): PlayedGame[] | undefined {
  return parseJson(SITTING, text)?.games;
}

async function logFileOf(player: string): Promise<string> {
  return `log-${await digestOf(player)}.json`;
}

/** One game among a tournament's results, and the seat from which to see it. */
export interface GamePlace {
  readonly key: string;
  readonly index: number;
  readonly seat: number;
}

/** A finished game, as one of its entrants would tell it. */
export interface FoundGame extends GamePlace {
  readonly deal: number;
  /** How many of the table did better. */
  readonly place: number;
  readonly hasWon: boolean;
  readonly hasFaulted: boolean;
  readonly opponents: readonly string[];
}

/** The finished games of a player, or only those against one opponent, in the schedule's order. */
export async function* gamesOfPlayer(
  terms: TournamentSettings,
  field: readonly Entrant[],
  results: Results,
  [player, opponent = player]: readonly [player: string, opponent?: string],
): AsyncGenerator<FoundGame> {
  for (const meeting of scheduleFor(terms, field).meetings()) {
    const table = meeting.entrants.map((entrant) => field[entrant] as Entrant);
    const players = table.map((each) => each.player);
    const own = players.indexOf(player);
    if (own < 0 || !players.includes(opponent)) continue;
    const { key } = await sittingOf(terms, field, meeting);
    const games = (await results.games(key)) ?? [];
    for (const [index, { deal, places, winner, faults, seats }] of games.entries())
      yield {
        key,
        index,
        seat: seats[own] ?? 0,
        deal,
        place: places[own] ?? 0,
        hasWon: winner === own,
        hasFaulted: faults.some((fault) => fault.player === own),
        opponents: table.flatMap((each) =>
          each.player === player ? [] : (each.name ?? each.player),
        ),
      };
  }
}
