import { homedir } from 'node:os';
import * as vscode from 'vscode';
import { GAME_IDS, type GameId } from '../engine/game.ts';
import { GAMES } from '../engine/games.ts';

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
