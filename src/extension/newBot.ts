import * as vscode from 'vscode';
import { flagEntry } from '../engine/files/properties.ts';
import type { GameId } from '../engine/game.ts';
import type { App } from './app.ts';
import { askWhereToSave, pickGame } from './dialogs.ts';
import { writeAndShow } from './documents.ts';
import { fileName, notify } from './notifications.ts';
import { gameFromFlags } from './openGame.ts';

/** "New Bot…": writes a commented bot that already plays, and opens it. */
export async function newBot(app: App): Promise<void> {
  const id = await pickGame('New Bot');
  const file = id && (await askWhereToSave('my-bot.mjs', { 'ES module': ['mjs'] }));
  if (!id || !file) return;

  const example = await vscode.workspace.fs.readFile(
    vscode.Uri.joinPath(app.extensionUri, 'configs', 'bots', `${id}.mjs`),
  );
  const starter = new TextDecoder()
    .decode(example)
    .replace('./bots/NAME.mjs', () => `./${fileName(file)}`);
  await writeAndShow(file, starter);
  void offerAGame(app, id, file);
}

async function offerAGame(app: App, id: GameId, file: vscode.Uri): Promise<void> {
  if (!(await notify('info', `${fileName(file)} is ready to play.`, 'Play Against It'))) return;
  const flags = flagEntry('Bot', id === 'whist' ? 'player1' : 'blue', `./${fileName(file)}`);
  const playable = await gameFromFlags(app, id, flags, file);
  if (playable) app.tables.open(playable);
}
