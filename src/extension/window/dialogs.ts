import * as vscode from 'vscode';

/** For a pick list that the walkthrough opens: its page takes the focus back, which would close it. */
export const STAYS_OPEN = { ignoreFocusOut: true } as const;

let home = vscode.Uri.file('/');

/** Says where new files are first offered in a window that has no folder open. */
export function setHomeFolder(folder: vscode.Uri): void {
  home = folder;
}

/** Asks which of some games something is for. */
export async function pickGame<Choice>(
  title: string,
  choices: readonly Choice[],
  labelOf: (choice: Choice) => string,
): Promise<Choice | undefined> {
  const items = choices.map((choice) => ({ choice, label: labelOf(choice) }));
  const options = { ...STAYS_OPEN, title, placeHolder: 'For which game?' };
  return (await vscode.window.showQuickPick(items, options))?.choice;
}

/** Asks where to write a new file, starting in the workspace. */
export function askWhereToSave(
  name: string,
  filters: Record<string, string[]>,
): Thenable<vscode.Uri | undefined> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri ?? home;
  return vscode.window.showSaveDialog({ defaultUri: vscode.Uri.joinPath(folder, name), filters });
}
