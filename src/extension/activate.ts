import * as vscode from 'vscode';
import { messageOf } from '../engine/words.ts';
import { GameStore } from '../table/store.ts';
import { notify } from './notifications.ts';
import { playWhist, playWithSeed, rerunLastGame } from './play.ts';
import { Tables } from './tables.ts';

let store: GameStore | undefined;

/** Registers the commands. */
export function activate(context: vscode.ExtensionContext): void {
  let hasWarned = false;
  store = new GameStore(vscode.Uri.joinPath(context.globalStorageUri, 'games').fsPath, (error) => {
    if (!hasWarned)
      void notify('warning', `Play goes on, but cannot be saved: ${messageOf(error)}`);
    hasWarned = true;
  });
  const tables = new Tables(context.extensionUri, store);
  const app = { extensionUri: context.extensionUri, store, tables };

  context.subscriptions.push(
    tables,
    vscode.commands.registerCommand('whist.play', (file: unknown) => playWhist(app, file)),
    vscode.commands.registerCommand('whist.rerun', () => rerunLastGame(app)),
    vscode.commands.registerCommand('whist.playSeed', () => playWithSeed(app)),
  );
}

/** Lets the last move reach the disk before the host exits. */
export async function deactivate(): Promise<void> {
  await store?.flush();
}
