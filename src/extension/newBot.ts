import { homedir } from 'node:os';
import { posix } from 'node:path';
import * as vscode from 'vscode';
import { flagEntry } from '../engine/files/properties.ts';
import { GAME_IDS, type GameId } from '../engine/game.ts';
import { GAMES } from '../engine/games.ts';
import type { App } from './app.ts';
import { fileName, notify } from './notifications.ts';
import { gameFromFlags } from './openGame.ts';

/** Asks which game something is for. */
export async function pickGame(title: string): Promise<GameId | undefined> {
  const items = GAME_IDS.map((id) => ({ id, label: GAMES[id].title }));
  return (await vscode.window.showQuickPick(items, { title, placeHolder: 'For which game?' }))?.id;
}

/** Asks where to write a new file, starting in the workspace. */
export function askWhereToSave(
  name: string,
  filters: Record<string, string[]>,
): Thenable<vscode.Uri | undefined> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file(homedir());
  return vscode.window.showSaveDialog({ defaultUri: vscode.Uri.joinPath(folder, name), filters });
}

/** "New Bot…": writes a commented bot that already plays, and opens it. */
export async function newBot(app: App): Promise<void> {
  const id = await pickGame('New Bot');
  const file = id && (await askWhereToSave('my-bot.mjs', { 'ES module': ['mjs'] }));
  if (!id || !file) return;

  const example = await vscode.workspace.fs.readFile(
    vscode.Uri.joinPath(app.extensionUri, 'configs', 'bots', `${id}.mjs`),
  );
  const starter = Buffer.from(example)
    .toString()
    .replace('./bots/NAME.mjs', () => `./${fileName(file)}`);
  await vscode.workspace.fs.writeFile(file, Buffer.from(starter));
  await vscode.window.showTextDocument(file);
  void offerAGame(app, id, file);
}

async function offerAGame(app: App, id: GameId, file: vscode.Uri): Promise<void> {
  if (!(await notify('info', `${fileName(file)} is ready to play.`, 'Play Against It'))) return;
  const flags = flagEntry(
    'Bot',
    id === 'whist' ? 'player1' : 'blue',
    `./${posix.basename(file.path)}`,
  );
  const playable = await gameFromFlags(app, id, flags, file);
  if (playable) app.tables.open(playable);
}
