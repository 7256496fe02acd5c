import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { decode } from 'whatwg-encoding';
import { MAX_RECORD_BYTES, tooLarge } from '../engine/files/limits.ts';
import { andThen, refused, type Reading } from '../engine/files/problem.ts';
import type { Game, GameTypes, Match } from '../engine/game.ts';
import { readJson, readRecord } from '../engine/record.ts';
import { messageOf } from '../engine/words.ts';
import { freshSeed } from '../platform/chance.ts';
import { accept } from './program.ts';

/** A file's text. No more of it is read than the limit needs. */
export async function readText(file: string, maxBytes: number): Promise<Reading<string>> {
  try {
    const bytes = await buffer(createReadStream(file, { end: maxBytes }));
    if (bytes.length > maxBytes) return tooLarge(maxBytes);
    return { value: decode(bytes, 'UTF-8'), problems: [] };
  } catch (error) {
    return refused(`The file cannot be read: ${causeOf(error)}.`);
  }
}

/** Why a file operation failed, in the system's own few words. */
export function causeOf(error: unknown): string {
  const { errno = 0, code } = error as NodeJS.ErrnoException;
  if (code === 'EISDIR') return 'it is a folder';
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}

/** The match in a record file. A fault in the file ends the command. */
export async function openRecord<T extends GameTypes>(
  game: Game<T>,
  file: string,
): Promise<Match<T>> {
  const json = andThen(await readText(file, MAX_RECORD_BYTES), readJson);
  return accept(
    andThen(json, (value) => readRecord(game, value, freshSeed())),
    file,
  );
}
