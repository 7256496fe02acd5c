import * as vscode from 'vscode';
import { isBot } from '../engine/game.ts';
import type { Runtime } from '../runner/runtime.ts';
import type { Playable } from '../store/playable.ts';
import { locate } from './fileAccess.ts';
import { fileName, notify } from './notifications.ts';
import { preferredBotLimits } from './preferences.ts';

/** Decides whether users' bots may run in this window, and shows what they print. */
export class Bots implements vscode.Disposable {
  /** The folder of the built programs. */
  readonly programs: string;
  #channel: vscode.OutputChannel | undefined;

  constructor(extensionUri: vscode.Uri) {
    this.programs = vscode.Uri.joinPath(extensionUri, 'dist').fsPath;
  }

  /** Whether a game's players may run here. If not, it tells the user why. */
  mayPlay(playable: Playable): boolean {
    const [bot] = botsOf(playable);
    if (bot === undefined) return true;
    if (!vscode.workspace.isTrusted) void explainTrust(bot);
    else if (playable.origin.folder === undefined)
      void notify('error', `The bot ${bot} cannot run: its game file is not saved on a disk.`);
    else return true;
    return false;
  }

  /** How to run the players of a game that may be played, and is about to be. */
  runtimeFor(playable: Playable): Runtime {
    const { origin } = playable;
    if (origin.folder !== undefined) void warnOfUnsavedEdits(origin.folder, botsOf(playable));
    return {
      programs: this.programs,
      bots: { folder: origin.folder ?? '', ...preferredBotLimits() },
      print: (line) =>
        (this.#channel ??= vscode.window.createOutputChannel('Whist Bots')).appendLine(line),
    };
  }

  dispose(): void {
    this.#channel?.dispose();
  }
}

async function explainTrust(bot: string): Promise<void> {
  const message = `The bot ${bot} is a program, and bots run only in a trusted workspace.`;
  if (await notify('error', message, 'Manage Workspace Trust')) {
    await vscode.commands.executeCommand('workbench.trust.manage');
  }
}

function botsOf({ game, state }: Playable): string[] {
  return game.seats.map((seat) => game.occupant(state, seat).type).filter(isBot);
}

/** A bot runs from the disk. So does what it imports, which is taken to be the scripts beside it. */
async function warnOfUnsavedEdits(folder: string, bots: readonly string[]): Promise<void> {
  const folders = bots.map((bot) =>
    vscode.Uri.joinPath(locate(vscode.Uri.file(folder), bot), '..'),
  );
  const unsaved = vscode.workspace.textDocuments.filter(
    ({ isDirty, uri }) =>
      isDirty &&
      isBot(uri.path) &&
      folders.some((each) => uri.toString().startsWith(`${each.toString()}/`)),
  );
  if (unsaved.length === 0) return;
  const names = unsaved.map(({ uri }) => fileName(uri)).join(', ');
  const message = `The edits to ${names} are not saved, so the bot plays without them. Save, then run it again.`;
  if (await notify('warning', message, 'Save'))
    await Promise.all(unsaved.map((each) => each.save()));
}
