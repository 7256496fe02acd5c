import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { GAME_IDS, type GameTypes } from '../engine/game.ts';
import { GAMES, type Position } from '../engine/games.ts';
import { makeRecord, readJson, readRecord } from '../engine/record.ts';
import { freshSeed } from '../runner/seed.ts';
import type { Table } from './table.ts';

/** The game file that a game came from, if it came from one. */
export interface Origin {
  /** The file's name without its extension. */
  readonly name?: string;
  /** The folder on disk from which its bots' paths start. */
  readonly folder?: string;
}

/** A game that can be opened at a table. */
export interface Playable extends Position {
  readonly origin: Origin;
}

const saveSchema = v.object({
  format: v.literal(1),
  record: v.looseObject({ game: v.picklist(GAME_IDS) }),
  unrecorded: v.optional(v.looseObject({})),
  origin: v.object({ name: v.optional(v.string()), folder: v.optional(v.string()) }),
});

/** Saved games, one file each, so that windows which share the folder never overwrite each other. */
export class GameStore {
  readonly #folder: string;
  readonly #onFailure: (error: unknown) => void;
  readonly #unsaved = new Map<string, () => object>();
  #writing = Promise.resolve();

  constructor(folder: string, onFailure: (error: unknown) => void) {
    this.#folder = folder;
    this.#onFailure = onFailure;
  }

  /** Saves a table's game now and after every move. */
  follow<T extends GameTypes>(table: Table<T>, origin: Origin): void {
    const save = (): void => {
      const { gameId, game, match } = table;
      this.#save(gameId, () => ({
        format: 1,
        origin,
        record: makeRecord(game, match),
        unrecorded: game.unrecorded?.(match.state),
      }));
    };
    save();
    table.onRecordChange(save);
  }

  /** Resolves once every save so far is on disk, or has failed. */
  flush(): Promise<void> {
    return this.#writing;
  }

  /** The game that was started last, of those that can be read. */
  async latest(): Promise<Playable | undefined> {
    await this.flush();
    const names = await readdir(this.#folder).catch(() => []);
    for (const name of names
      .filter((name) => name.endsWith('.json'))
      .sort()
      .reverse()) {
      const text = await readFile(join(this.#folder, name), 'utf8').catch(() => '');
      const save = v.safeParse(saveSchema, readJson(text).value);
      if (!save.success) continue;
      const { record, unrecorded, origin } = save.output;
      const game = GAMES[record.game];
      const match = readRecord(game, { ...record, ...unrecorded }, freshSeed()).value;
      if (match) return { game, state: match.state, origin };
    }
    return undefined;
  }

  #save(gameId: string, content: () => object): void {
    // When moves outrun the disk, a save that is still queued is replaced by the newer one.
    const isQueued = this.#unsaved.has(gameId);
    this.#unsaved.set(gameId, content);
    if (!isQueued)
      this.#writing = this.#writing.then(() => this.#write(gameId)).catch(this.#onFailure);
  }

  async #write(gameId: string): Promise<void> {
    const text = JSON.stringify(this.#unsaved.get(gameId)?.());
    this.#unsaved.delete(gameId);
    const file = join(this.#folder, `${gameId}.json`);
    const draft = `${file}.${process.pid}.tmp`;
    await mkdir(this.#folder, { recursive: true });
    await writeFile(draft, text);
    await rename(draft, file);
  }
}
