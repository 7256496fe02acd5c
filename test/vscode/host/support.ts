import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';

/** A file of the workspace, which is a copy of the bundled ones. */
export function workspaceFile(name) {
  return vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
}

/** Writes a file into the workspace. */
export async function writeFile(name, content) {
  await vscode.workspace.fs.writeFile(workspaceFile(name), Buffer.from(content));
  return workspaceFile(name);
}

/** The titles of the open webview panels. */
export function panelTitles() {
  return vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter((tab) => tab.input instanceof vscode.TabInputWebview)
    .map((tab) => tab.label);
}

/** Waits until something has the expected value. */
export async function eventually(actual, expected) {
  for (let tries = 0; ; tries++) {
    try {
      return assert.deepEqual(await actual(), expected);
    } catch (error) {
      if (tries > 300) throw error;
      await setTimeout(50);
    }
  }
}

/** Closes every editor and discards unsaved edits. */
export async function closeEverything() {
  for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await vscode.window.showTextDocument(document);
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  await vscode.commands.executeCommand('workbench.action.closeAllEditors');
  await eventually(panelTitles, []);
}
