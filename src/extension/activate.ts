import * as vscode from 'vscode';
import { messageOf } from '../engine/words.ts';
import { GameStore } from '../table/store.ts';
import { arena } from './arena.ts';
import { Bots } from './bots.ts';
import { newBot } from './newBot.ts';
import { notify } from './notifications.ts';
import { play, playWithSeed, rerunLastGame } from './play.ts';
import { playWithRules } from './rulePicker.ts';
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
  const bots = new Bots(context.extensionUri);
  const tables = new Tables(context.extensionUri, store, bots);
  const app = { extensionUri: context.extensionUri, store, bots, tables };

  const commands: Record<string, (argument: unknown) => unknown> = {
    'whist.play': (file) => play(app, 'whist', file),
    'whist.rerun': () => rerunLastGame(app),
    'whist.playSeed': () => playWithSeed(app),
    'whist.arena': (file) => arena(app, file),
    'whist.newBot': () => newBot(app),
    'threeTrios.play': (file) => play(app, 'three-trios', file),
    'threeTrios.playWithRules': () => playWithRules(app),
    'threeTrios.toggleHints': () => {
      if (tables.sendFromActivePage('three-trios', { type: 'toggleAid' })) return;
      void notify('info', 'Click in a Three Trios panel first: each player has their own hints.');
    },
  };
  context.subscriptions.push(
    bots,
    tables,
    ...Object.entries(commands).map(([id, run]) => vscode.commands.registerCommand(id, run)),
  );
}

/** Lets the last move reach the disk before the host exits. */
export async function deactivate(): Promise<void> {
  await store?.flush();
}
