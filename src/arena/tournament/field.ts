import { InputError } from '../../engine/files/problem.ts';
import { isBotFile, isCommand, wordsOfCommand } from '../../engine/play/bots.ts';
import { digestOf } from '../../platform/digest.ts';

export const MAX_ENTRANTS = 1000;

/** Gives the bytes of a file, by its path from the bots' folder, or undefined if it cannot. */
export type ReadBot = (path: string) => Promise<Uint8Array | undefined>;

/** A player who is entered. */
export interface Entrant {
  readonly player: string;
  /** Changes when its file does, so that an older version's games are not taken for its own. */
  readonly version: string;
}

/** A player who is set aside. */
export interface Excluded {
  readonly player: string;
  readonly reason: string;
}

/** Whether a file in a folder of bots is taken for one. */
export function isEntrantFile(name: string): boolean {
  return isBotFile(name) && !name.startsWith('.') && !/\.d\.m?ts$/i.test(name);
}

/** The entrants among some players, each once and in an order that does not depend on the list's. */
export async function fieldOf(players: readonly string[], read: ReadBot): Promise<Entrant[]> {
  const distinct = [...new Set(players)].sort();
  if (distinct.length < 2 || distinct.length > MAX_ENTRANTS)
    throw new InputError(
      `A tournament takes from 2 to ${MAX_ENTRANTS.toLocaleString('en-GB')} different entrants, not ${distinct.length}.`,
    );
  const field = [];
  for (const player of distinct) field.push({ player, version: await versionOf(player, read) });
  return field;
}

/** A digest of a bot's file, or of the files that a command names by relative paths. */
export async function versionOf(player: string, read: ReadBot): Promise<string> {
  const files = isCommand(player)
    ? wordsOfCommand(player).filter((word) => !/^([a-z]:)?[\/]/i.test(word))
    : [player].filter(isBotFile);
  const digests = [];
  for (const file of files) digests.push(await digestOf((await read(file)) ?? ''));
  return digests.join();
}
