import * as vscode from 'vscode';
import { messageOf } from '../engine/words.ts';
import { diskFolder } from '../platform/node/diskFolder.ts';
import { GameStore } from '../store/store.ts';
import { Room } from '../table/room.ts';
import type { App } from './app.ts';
import { restoreArenaResults } from './arenaPanel.ts';
import { Bots } from './bots.ts';
import { commandsOf } from './commands.ts';
import { registerEditing } from './editing/register.ts';
import { notify } from './notifications.ts';
import { OpenPages } from './openPages.ts';
import { refocusPages } from './refocus.ts';
import { preferredLook } from './preferences.ts';
import { registerRecordEditor } from './recordEditor.ts';
import { restoreReplays, showReplay, type ReplaysHost } from './replays.ts';
import { restoreTables } from './restore.ts';
import { StatisticsPanel } from './statistics.ts';
import { diskPathOf } from './storage.ts';
import { Tables } from './tables.ts';

let flushSaves: (() => Promise<void>) | undefined;

/** Registers everything that the extension offers. It reads no file. */
export function activate(context: vscode.ExtensionContext): void {
  const { extensionUri, globalStorageUri, workspaceState, subscriptions } = context;
  const store: GameStore = new GameStore(
    (name) => diskFolder(diskPathOf(vscode.Uri.joinPath(globalStorageUri, name))),
    {
      onFailure: (error) =>
        void notify(
          'warning',
          `The game cannot be saved just now. Play goes on, and saving is tried again. ${messageOf(error)}`,
        ),
      onResultsChange: () => statistics.refresh(),
    },
  );
  const statistics = new StatisticsPanel(extensionUri, store);
  const bots = new Bots(extensionUri);
  const room = new Room(store, {
    speed: () => preferredLook().speed,
    mayPlay: (playable) => bots.mayPlay(playable),
    runtimeFor: (playable) => bots.runtimeFor(playable),
    kept: {
      get: (key) => workspaceState.get(key),
      set: (key, value) => void workspaceState.update(key, value),
    },
  });
  const replays: ReplaysHost = {
    extensionUri,
    programs: bots.programs,
    playOn: (playable) => tables.open(playable),
  };
  const openPages = new OpenPages(workspaceState);
  const tables = new Tables({
    extensionUri,
    room,
    store,
    openPages,
    showReplay: (recorded, place) => showReplay(replays, recorded, place),
  });
  const app: App = { extensionUri, store, bots, tables, replays, statistics };

  flushSaves = () => store.flush();
  subscriptions.push(
    bots,
    tables,
    statistics,
    restoreTables(tables, openPages),
    restoreReplays(replays),
    restoreArenaResults(replays),
    registerRecordEditor(replays),
    registerEditing(app),
    refocusPages(),
    ...Object.entries(commandsOf(app)).map(([id, run]) => vscode.commands.registerCommand(id, run)),
  );
}

/** VS Code waits for this as a window closes or reloads. */
export async function deactivate(): Promise<void> {
  await flushSaves?.();
}
