import * as vscode from 'vscode';
import { allowingMissing, type Folder } from '../../platform/folder.ts';

const { found, unlessMissing } = allowingMissing(
  (error) => error instanceof vscode.FileSystemError && error.code === 'FileNotFound',
);

/** A folder in VS Code's own file system. In a browser that is a database, whose writes are whole. */
export function editorFolder(folder: vscode.Uri): Folder {
  const { fs } = vscode.workspace;
  const fileOf = (name: string): vscode.Uri => vscode.Uri.joinPath(folder, name);
  const has = (name: string): Promise<boolean> => found(fs.stat(fileOf(name)));
  const write = async (name: string, text: string): Promise<void> =>
    fs.writeFile(fileOf(name), new TextEncoder().encode(text));

  return {
    placeOf: (name) => fileOf(name).toString(true),
    names: async () => (await unlessMissing(fs.readDirectory(folder)))?.map(([name]) => name) ?? [],
    has,
    read: (name) =>
      unlessMissing(fs.readFile(fileOf(name)).then((bytes) => new TextDecoder().decode(bytes))),
    write,
    async replace(name, text) {
      const isThere = await has(name);
      if (isThere) await write(name, text);
      return isThere;
    },
    rename: (from, to) => found(fs.rename(fileOf(from), fileOf(to), { overwrite: true })),
    async delete(name) {
      await found(fs.delete(fileOf(name)));
    },
  };
}
