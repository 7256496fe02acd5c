import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { refused, type Reading } from '../engine/files/problem.ts';
import { messageOf } from '../engine/words.ts';
import { gamePartOf, isSaveId, withNewOwner } from './ids.ts';
import { readSave, readSummary, saveText, type Playable, type Summary } from './save.ts';

const EXTENSION = '.jsonl';
/** Listing lets other work run after this many files. */
const FILES_AT_A_TIME = 100;

/** A save in a list: its summary, or why it cannot be read. */
export type Listed = { readonly id: string } & Reading<Summary>;

/** Saved games, one file each. No file that cannot be read is ever written to. */
export class GameStore {
  readonly #folder: string;
  readonly #onFailure: (error: unknown) => void;
  #hasFailed = false;

  /** `onFailure` hears once when saving starts to fail, not of every save that does. */
  constructor(folder: string, onFailure: (error: unknown) => void) {
    this.#folder = folder;
    this.#onFailure = onFailure;
  }

  /** The file of a save. */
  fileOf(id: string): string {
    return join(this.#folder, id + EXTENSION);
  }

  /**
   * Saves a game before returning, so that play never runs ahead of the disk. The file is written
   * aside and then renamed, so a crash leaves either the old save or the new one.
   */
  save(id: string, playable: Playable): void {
    const draft = join(this.#folder, `${id}.tmp`);
    try {
      mkdirSync(this.#folder, { recursive: true });
      writeFileSync(draft, saveText(playable));
      renameSync(draft, this.fileOf(id));
      this.#hasFailed = false;
    } catch (error) {
      if (!this.#hasFailed) this.#onFailure(error);
      this.#hasFailed = true;
    }
  }

  /** Reads a save. */
  load(id: string): Reading<Playable> {
    return this.#read(id, readSave);
  }

  /** The game that was started last, of those that can be read. */
  latest(): Playable | undefined {
    for (const id of this.#ids()) {
      const { value } = this.load(id);
      if (value) return value;
    }
    return undefined;
  }

  /** Every save, the newest first. */
  async list(): Promise<Listed[]> {
    const listed: Listed[] = [];
    for (const id of this.#ids()) {
      listed.push({ id, ...this.#read(id, readSummary) });
      if (listed.length % FILES_AT_A_TIME === 0) await setImmediate();
    }
    return listed;
  }

  /** The id under which a game is saved now, which differs if it has since been taken up again. */
  currentId(id: string): string | undefined {
    if (isSaveId(id) && existsSync(this.fileOf(id))) return id;
    return this.#ids().find((other) => gamePartOf(other) === gamePartOf(id));
  }

  /** Takes a save over from any window that may have it open, and gives its new id. */
  claim(id: string): string {
    const claimed = withNewOwner(id);
    try {
      renameSync(this.fileOf(id), this.fileOf(claimed));
    } catch {
      // The old file then stays as it is, and the next save makes the new one.
    }
    return claimed;
  }

  /** Deletes a save. */
  delete(id: string): void {
    for (const file of [this.fileOf(id), join(this.#folder, `${id}.tmp`)])
      rmSync(file, { force: true });
  }

  #ids(): string[] {
    let names: string[];
    try {
      names = readdirSync(this.#folder);
    } catch {
      return [];
    }
    const ids = names
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => name.slice(0, -EXTENSION.length));
    return ids.filter(isSaveId).sort().reverse();
  }

  #read<Value>(id: string, read: (text: string) => Reading<Value>): Reading<Value> {
    try {
      return read(readFileSync(this.fileOf(id), 'utf8'));
    } catch (error) {
      return refused(messageOf(error));
    }
  }
}
