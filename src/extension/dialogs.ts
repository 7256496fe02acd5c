import { homedir } from 'node:os';
import * as vscode from 'vscode';
import { GAME_IDS, type GameId } from '../engine/game.ts';
import { GAMES } from '../engine/games.ts';

/** For a pick list that the walkthrough opens: its page takes the focus back, which would close it. */
export const STAYS_OPEN = { ignoreFocusOut: true } as const;

/** Asks which game something is for. */
export async function pickGame(title: string): Promise<GameId | undefined> {
  const items = GAME_IDS.map((id) => ({ id, label: GAMES[id].title }));
  const options = { ...STAYS_OPEN, title, placeHolder: 'For which game?' };
  return (await vscode.window.showQuickPick(items, options))?.id;
}

/** Asks where to write a new file, starting in the workspace. */
export function askWhereToSave(
  name: string,
  filters: Record<string, string[]>,
): Thenable<vscode.Uri | undefined> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file(homedir());
  return vscode.window.showSaveDialog({ defaultUri: vscode.Uri.joinPath(folder, name), filters });
}
