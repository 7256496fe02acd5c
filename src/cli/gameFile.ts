import { existsSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import type { FileAccess, NamedText } from '../engine/files/access.ts';
import { MAX_FILE_BYTES } from '../engine/files/limits.ts';
import type { Entry } from '../engine/files/properties.ts';
import type { Game, GameInPlay, GameTypes } from '../engine/play/game.ts';
import { gameMeant, readGameFile } from '../engine/gameFile.ts';
import { freshSeed } from '../platform/chance.ts';
import { idsOf, readText, type Games } from './files.ts';
import { accept } from './program.ts';
import { definitionOf } from '../engine/games.ts';
import { entriesOf } from '../engine/whichGame.ts';
import { setEntries, type SetFlag } from './setFlag.ts';

/** The folder of the bundled files, beside that of the built program. */
const BUNDLED_FOLDER = join(__dirname, '..', 'configs');

/** What flags need to know to become entries. */
export interface FlagContext {
  readonly game: Pick<Game<GameTypes>, 'id' | 'seats' | 'sides'>;
  /** Turns a flag's path into one from the file's folder. */
  readonly fromFile: (path: string) => string;
}

/** Gives the entries of some flags. */
export type FlagEntries = (context: FlagContext) => Entry[];

/** A game as a file and flags describe it. */
export interface LoadedGame<T extends GameTypes = GameTypes> extends GameInPlay<T> {
  /** The folder that the game's paths start from. */
  readonly folder: string;
  /** The seed that was asked for; null when it was drawn fresh. */
  readonly seed: string | null;
}

/** Deals the game of a file, or the default game when there is none, overridden by the flags. */
export async function loadGame<T extends GameTypes = GameTypes>(
  games: Games<T>,
  name: string | undefined,
  { set }: SetFlag,
  flagEntries?: FlagEntries,
): Promise<LoadedGame<T>> {
  const file = name === undefined ? undefined : pathOf(name);
  const folder = file === undefined ? '.' : dirname(file);
  const text = file === undefined ? '' : accept(await readText(file, MAX_FILE_BYTES), file);
  const fromFile = (path: string): string => {
    // A bare word that is no file may be a bundled one's name, or a type of player.
    const isName = !/[\\/.]/.test(path) && !existsSync(path);
    return isName || isAbsolute(path) || resolve(folder) === resolve()
      ? path
      : relative(folder, path);
  };
  const overrides = setEntries(set, idsOf(games), fromFile);
  const meant = definitionOf(gameMeant(idsOf(games), entriesOf(text), overrides)).game;
  const flags = [...overrides, ...(flagEntries?.({ game: meant, fromFile }) ?? [])];

  const fresh = freshSeed();
  const reading = await readGameFile(idsOf(games), text, {
    files: filesFrom(folder),
    freshSeed: fresh,
    flags,
  });
  const { game, state } = accept(reading, file ?? games[0].id) as unknown as GameInPlay<T>;
  return { game, state, folder, seed: state.settings.seed === fresh ? null : state.settings.seed };
}

/** A bare name that is no file, such as `smart`, means the bundled game file. */
function pathOf(name: string): string {
  const bundled = join(BUNDLED_FOLDER, `${name}.properties`);
  return /^[\w-]+$/.test(name) && !existsSync(name) && existsSync(bundled) ? bundled : name;
}

function filesFrom(folder: string): FileAccess {
  const read = async (name: string): Promise<NamedText> => ({
    name,
    text: await readText(name, MAX_FILE_BYTES),
  });
  return {
    read: (path) => read(isAbsolute(path) ? path : join(folder, path)),
    exists: (path) =>
      Promise.resolve(
        existsSync(resolve(folder, path)) && statSync(resolve(folder, path)).isFile(),
      ),
    readBundled: (path) => read(join(BUNDLED_FOLDER, path)),
  };
}
