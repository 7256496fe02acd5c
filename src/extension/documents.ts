import * as vscode from 'vscode';
import { tooLarge } from '../engine/files/limits.ts';
import { refused, type Reading } from '../engine/files/problem.ts';
import { messageOf } from '../engine/words.ts';

/** A file's text as it stands in the editor, unsaved edits included. */
export async function readDocument(file: vscode.Uri, maxBytes: number): Promise<Reading<string>> {
  const open = vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === file.toString());
  if (open) return { value: open.getText(), problems: [] };
  try {
    if ((await vscode.workspace.fs.stat(file)).size > maxBytes) return tooLarge(maxBytes);
    const text = await vscode.workspace.decode(await vscode.workspace.fs.readFile(file), {
      uri: file,
    });
    return { value: text, problems: [] };
  } catch (error) {
    const isMissing = error instanceof vscode.FileSystemError && error.code === 'FileNotFound';
    return refused(
      isMissing ? 'There is no such file.' : `The file cannot be read: ${messageOf(error)}`,
    );
  }
}
