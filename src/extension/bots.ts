import * as vscode from 'vscode';
import { isBot } from '../engine/game.ts';
import type { Runtime } from '../runner/runtime.ts';
import type { Playable } from '../store/save.ts';
import { notify } from './notifications.ts';
import { preferredBotLimits } from './preferences.ts';

/** Decides whether users' bots may run in this window, and shows what they print. */
export class Bots implements vscode.Disposable {
  /** The folder of the built programs. */
  readonly programs: string;
  #channel: vscode.OutputChannel | undefined;

  constructor(extensionUri: vscode.Uri) {
    this.programs = vscode.Uri.joinPath(extensionUri, 'dist').fsPath;
  }

  /** How to run a game's players; undefined, after telling the user why, when its bots may not run. */
  runtimeFor({ game, state, origin }: Playable): Runtime | undefined {
    const bot = game.seats.map((seat) => game.occupant(state, seat).type).find(isBot);
    if (bot !== undefined && !vscode.workspace.isTrusted) {
      void explainTrust(bot);
      return undefined;
    }
    if (bot !== undefined && origin.folder === undefined) {
      void notify('error', `The bot ${bot} cannot run: its game file is not saved on a disk.`);
      return undefined;
    }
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
