import { posix } from 'node:path';
import * as vscode from 'vscode';
import { MAX_FILE_BYTES } from '../engine/files/limits.ts';
import { seedText } from '../engine/files/values.ts';
import type { GameId } from '../engine/game.ts';
import { gameOf, readGameFile } from '../engine/gameFile.ts';
import { GAMES } from '../engine/games.ts';
import { freshSeed } from '../runner/seed.ts';
import type { Playable } from '../table/store.ts';
import type { App } from './app.ts';
import { readDocument } from './documents.ts';
import { EditorFiles } from './fileAccess.ts';
import { chooseGameFile } from './gameFiles.ts';
import { fileName, notify, reportProblems } from './notifications.ts';

/** "Play Whist" and "Play Three Trios". */
export async function play(app: App, id: GameId, clicked?: unknown): Promise<void> {
  const playable = await chooseGame(app, id, clicked);
  if (playable) app.tables.open(playable);
}

/** "Rerun Last Game": the same settings and seed, whatever has become of the file. */
export async function rerunLastGame(app: App): Promise<void> {
  const last = await app.store.latest();
  if (last) app.tables.open({ ...last, state: last.game.rewind(last.state) });
  else void offerToPlay(app, 'There is no game to rerun yet.', 'whist');
}

/** "Play with Seed…": the last game's settings, or a file's when there is none, with a typed seed. */
export async function playWithSeed(app: App): Promise<void> {
  const base = (await app.store.latest()) ?? (await chooseGame(app, 'any'));
  if (!base) return;
  const typed = await vscode.window.showInputBox({
    title: `Play ${base.game.title} with Seed`,
    prompt: 'Any text. The same seed deals the same cards; leave it blank for a fresh one.',
    value: base.state.settings.seed,
  });
  if (typed === undefined) return;
  const seed = seedText.parse(typed.trim()) ?? freshSeed();
  app.tables.open({ ...base, state: base.game.reseed(base.state, seed) });
}

/** Deals the game of the clicked, active or picked file, or tells the user why not. */
async function chooseGame(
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
  const id =
    evident === 'either' || evident === 'none' ? (wanted === 'any' ? 'whist' : wanted) : evident;
  if (wanted !== 'any' && id !== wanted) {
    void offerToPlay(app, `${fileName(file)} is a ${GAMES[id].title} file.`, id, file);
    return undefined;
  }
  const files = new EditorFiles(app.extensionUri, file);
  const reading = await readGameFile(id, text, { files, freshSeed: freshSeed() });
  void reportProblems(file, reading.problems, files.sources);
  return reading.value && { ...reading.value, origin: { name: posix.parse(file.path).name } };
}

async function offerToPlay(
  app: App,
  message: string,
  id: GameId,
  file?: vscode.Uri,
): Promise<void> {
  if (await notify('info', message, `Play ${GAMES[id].title}`)) await play(app, id, file);
}
