import { isAbsolute } from 'node:path';
import * as vscode from 'vscode';
import type { FileAccess, NamedText } from '../engine/files/access.ts';
import { MAX_FILE_BYTES } from '../engine/files/limits.ts';
import { readDocument } from './documents.ts';

/** Reads the files that a game file names, as they stand in the editor, and remembers which they were. */
export class EditorFiles implements FileAccess {
  /** The files read so far, by the names that problems give as their source. */
  readonly sources = new Map<string, vscode.Uri>();
  readonly #bundled: vscode.Uri;
  readonly #folder: vscode.Uri;

  constructor(extensionUri: vscode.Uri, gameFile?: vscode.Uri) {
    this.#bundled = vscode.Uri.joinPath(extensionUri, 'configs');
    this.#folder = gameFile ? vscode.Uri.joinPath(gameFile, '..') : this.#bundled;
  }

  read(path: string): Promise<NamedText> {
    return this.#read(path, this.locate(path));
  }

  async exists(path: string): Promise<boolean> {
    const stat = await vscode.workspace.fs.stat(this.locate(path)).then(undefined, () => undefined);
    return stat !== undefined && (stat.type & vscode.FileType.File) !== 0;
  }

  readBundled(path: string): Promise<NamedText> {
    return this.#read(`bundled ${path}`, vscode.Uri.joinPath(this.#bundled, path));
  }

  /** The file or folder that a path in the game file means. */
  locate(path: string): vscode.Uri {
    return isAbsolute(path) ? vscode.Uri.file(path) : vscode.Uri.joinPath(this.#folder, path);
  }

  async #read(name: string, file: vscode.Uri): Promise<NamedText> {
    this.sources.set(name, file);
    return { name, text: await readDocument(file, MAX_FILE_BYTES) };
  }
}
