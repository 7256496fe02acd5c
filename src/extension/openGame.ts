import { dirname, posix } from 'node:path';
import type * as vscode from 'vscode';
import { MAX_FILE_BYTES } from '../engine/files/limits.ts';
import type { Entry } from '../engine/files/properties.ts';
import type { GameId } from '../engine/game.ts';
import { readGameFile } from '../engine/gameFile.ts';
import { GAMES } from '../engine/games.ts';
import { gameOf } from '../engine/whichGame.ts';
import { freshSeed } from '../platform/chance.ts';
import type { Playable } from '../store/playable.ts';
import type { App } from './app.ts';
import { readDocument } from './documents.ts';
import { EditorFiles } from './fileAccess.ts';
import { chooseGameFile } from './gameFiles.ts';
import { fileName, notify, reportProblems } from './notifications.ts';

/** Deals the game of the clicked, active or picked file, or tells the user why not. */
export async function gameFromFile(
  app: App,
  wanted: GameId | 'any',
  clicked?: unknown,
): Promise<Playable | undefined> {
  const file = await chooseGameFile(app.extensionUri, clicked, {
    title: wanted === 'any' ? 'Choose a Game' : `Play ${GAMES[wanted].title}`,
    accepts: (text) =>
      wanted === 'any' ? gameOf(text) !== 'none' : [wanted, 'either'].includes(gameOf(text)),
  });
  if (!file) return undefined;
  const { value: text, problems } = await readDocument(file, MAX_FILE_BYTES);
  if (text === undefined) {
    void reportProblems(file, problems);
    return undefined;
  }

  const evident = gameOf(text);
  const fallback = wanted === 'any' ? 'whist' : wanted;
  const id = evident === 'either' || evident === 'none' ? fallback : evident;
  if (wanted === 'any' || id === wanted) return deal(app, id, { file, text });
  void offerToPlay(app, `${fileName(file)} is a ${GAMES[id].title} file.`, id, file);
  return undefined;
}

/** Deals a game that has no file of its own. Its paths start from the folder of `beside`. */
export function gameFromFlags(
  app: App,
  id: GameId,
  flags: readonly Entry[],
  beside?: vscode.Uri,
): Promise<Playable | undefined> {
  return deal(app, id, { file: beside, text: '', flags });
}

/** Shows a message with a button that plays a game. */
export async function offerToPlay(
  app: App,
  message: string,
  id: GameId,
  file?: vscode.Uri,
): Promise<void> {
  if (!(await notify('info', message, `Play ${GAMES[id].title}`))) return;
  const playable = await gameFromFile(app, id, file);
  if (playable) app.tables.open(playable);
}

async function deal(
  app: App,
  id: GameId,
  { file, text, flags }: { file?: vscode.Uri; text: string; flags?: readonly Entry[] },
): Promise<Playable | undefined> {
  const files = new EditorFiles(app.extensionUri, file);
  const { value, problems } = await readGameFile(id, text, {
    files,
    flags,
    freshSeed: freshSeed(),
  });
  void reportProblems(file ?? app.extensionUri, problems, files.sources);
  const origin = {
    name: file && posix.parse(file.path).name,
    folder: file?.scheme === 'file' ? dirname(file.fsPath) : undefined,
  };
  return value && { ...value, origin };
}
