import type * as vscode from 'vscode';

/** Where a folder of the extension's storage lies on the disk. */
export function diskPathOf(folder: vscode.Uri): string {
  // On the desktop its scheme is `vscode-userdata`, whose path drops a network share's host.
  return folder.with({ scheme: 'file' }).fsPath;
}
