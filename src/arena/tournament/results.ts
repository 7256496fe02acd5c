import * as v from 'valibot';
import type { Folder } from '../../platform/folder.ts';
import type { PlayedGame } from './sitting.ts';

const FORMAT = 1;
const SEED_FILE = 'tournament.json';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const SEED = v.object({ format: v.literal(FORMAT), seed: v.string() });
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
    }),
  ),
});

/**
 * A tournament's finished sittings, a file each. A sitting's key stands for all that decides its
 * games, so folders may be copied together, and a file that does not belong is never read.
 */
export class Results {
  readonly #folder: Folder;

  constructor(folder: Folder) {
    this.#folder = folder;
  }

  /** The seed that the folder's games were dealt from, if it has any. */
  async seed(): Promise<string | undefined> {
    return (await this.#read(SEED_FILE, SEED))?.seed;
  }

  keepSeed(seed: string): Promise<void> {
    return this.#write(SEED_FILE, { seed });
  }

  /** A sitting's games. One whose file is missing or damaged is yet to be played. */
  async games(key: string): Promise<PlayedGame[] | undefined> {
    return (await this.#read(`${key}.json`, SITTING))?.games;
  }

  keepGames(key: string, games: readonly PlayedGame[]): Promise<void> {
    return this.#write(`${key}.json`, { games });
  }

  async #read<Content>(
    name: string,
    schema: v.GenericSchema<unknown, Content>,
  ): Promise<Content | undefined> {
    const text = await this.#folder.read(name);
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
    return result.success ? result.output : undefined;
  }

  #write(name: string, content: object): Promise<void> {
    return this.#folder.write(name, `${JSON.stringify({ format: FORMAT, ...content })}\n`);
  }
}
