import type { DealsFile } from './files/gameFileKind.ts';
import { germanDefinition } from './german/definition.ts';
import { ohHellDefinition } from './ohHell/definition.ts';
import { partnershipDefinition } from './partnership/definition.ts';
import type { GameDefinition } from './play/definition.ts';
import { triosDefinition } from './trios/definition.ts';
import { whistDefinition } from './whist/definition.ts';

const DEFINITIONS = [
  whistDefinition,
  partnershipDefinition,
  triosDefinition,
  ohHellDefinition,
  germanDefinition,
] as const;

/** The games, for code that learns which it has from a file. The first is meant where nothing tells. */
export const GAMES: readonly [GameDefinition, ...GameDefinition[]] = DEFINITIONS;

/** Each layer lists its part of a game under this, so that the compiler misses any that is left out. */
export type GameId = (typeof DEFINITIONS)[number]['game']['id'];

/** The games as files and records name them. */
export const GAME_IDS: readonly string[] = GAMES.map(({ game }) => game.id);

/** The game with one of those ids. */
export function definitionOf(id: string): GameDefinition {
  const definition = GAMES[GAME_IDS.indexOf(id)];
  if (!definition) throw new RangeError(`There is no game ${id}.`);
  return definition;
}

/** The one of some games whose deals a file holds, going by its name, and what kind of file that is. */
export function dealsFileNamed(
  name: string,
  ids: readonly string[],
): (DealsFile & { id: string }) | undefined {
  for (const id of ids) {
    const kind = definitionOf(id).file.dealsFile;
    if (kind && name.toLowerCase().endsWith(kind.extension)) return { ...kind, id };
  }
  return undefined;
}
