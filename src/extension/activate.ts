import * as vscode from 'vscode';
import { messageOf } from '../engine/words.ts';
import { GameStore } from '../store/store.ts';
import type { App } from './app.ts';
import { Bots } from './bots.ts';
import { commandsOf } from './commands.ts';
import { registerEditing } from './editing/register.ts';
import { notify } from './notifications.ts';
import { OpenPages } from './openPages.ts';
import { refocusPages } from './refocus.ts';
import { registerRecordEditor } from './replays.ts';
import { restoreTables } from './restore.ts';
import { Tables } from './tables.ts';

/** Registers everything that the extension offers. It reads no file. */
export function activate({
  extensionUri,
  globalStorageUri,
  workspaceState,
  subscriptions,
}: vscode.ExtensionContext): void {
  const app: App = {
    extensionUri,
    store: new GameStore(vscode.Uri.joinPath(globalStorageUri, 'games').fsPath, (error) => {
      void notify('warning', `Play goes on, but cannot be saved: ${messageOf(error)}`);
    }),
    bots: new Bots(extensionUri),
    openPages: new OpenPages(workspaceState),
    get tables() {
      return tables;
    },
  };
  const tables = new Tables(app);

  subscriptions.push(
    app.bots,
    tables,
    restoreTables(app),
    registerRecordEditor(app),
    registerEditing(app),
    refocusPages(),
    ...Object.entries(commandsOf(app)).map(([id, run]) => vscode.commands.registerCommand(id, run)),
  );
}
