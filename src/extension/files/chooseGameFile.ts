import * as vscode from 'vscode';
import { MAX_FILE_BYTES } from '../../engine/files/access.ts';
import { pick } from '../window/dialogs.ts';
import { fileName, inert } from '../window/notifications.ts';
import { readDocument } from './documents.ts';

const MOST_FOLDERS_SEARCHED = 500;
const SKIPPED_FOLDER = /^(\..*|node_modules|target|build|out|dist)$/;

type FileItem = vscode.QuickPickItem & { file?: vscode.Uri };

/** What makes a file one to offer. */
export interface FileSearch {
  readonly title: string;
  readonly accepts: (text: string) => boolean;
  /** Whether a file of another kind will do, if it is the one being edited. */
  readonly acceptsOther: (file: vscode.Uri) => boolean;
}

/** The file that a command is meant for: the one clicked, the one being edited, or one picked. */
export async function chooseGameFile(
  extensionUri: vscode.Uri,
  clicked: unknown,
  search: FileSearch,
): Promise<vscode.Uri | undefined> {
  if (clicked instanceof vscode.Uri) return clicked;
  const edited = vscode.window.activeTextEditor?.document.uri;
  if (edited && (isPropertiesFile(edited) || search.acceptsOther(edited))) return edited;

  const picked = await pick(search.title, 'Pick a game file', fileItems(extensionUri, search), {
    matchOnDescription: true,
  });
  return picked?.file;
}

function isPropertiesFile(file: vscode.Uri): boolean {
  return /\.properties$/i.test(file.path);
}

async function fileItems(extensionUri: vscode.Uri, { accepts }: FileSearch): Promise<FileItem[]> {
  // The workspace may be the bundled folder itself, or a copy of it.
  const listed = new Set<string>();
  const section = async (
    label: string,
    folders: vscode.Uri[],
    isBundled: boolean,
  ): Promise<FileItem[]> => {
    const items: FileItem[] = [{ label, kind: vscode.QuickPickItemKind.Separator }];
    for (const file of await propertiesFilesIn(folders)) {
      const text = (await readDocument(file, MAX_FILE_BYTES)).value;
      if (text === undefined || !accepts(text)) continue;
      const content = `${fileName(file)}\n${text}`;
      if (isBundled && listed.has(content)) continue;
      listed.add(content);
      const place = isBundled ? 'bundled' : vscode.workspace.asRelativePath(file);
      const comment = /^\s*[#!]\s*(.+)/.exec(text)?.[1];
      items.push({
        file,
        label: inert(fileName(file)),
        description: place === fileName(file) ? undefined : inert(place),
        detail: comment && inert(comment),
      });
    }
    return items;
  };
  const workspace = vscode.workspace.workspaceFolders?.map((folder) => folder.uri) ?? [];
  return [
    ...(await section('In this workspace', workspace, false)),
    ...(await section('Bundled', [vscode.Uri.joinPath(extensionUri, 'configs')], true)),
  ];
}

/** Searches the nearest folders first. `findFiles` needs a search provider, which some hosts lack. */
async function propertiesFilesIn(roots: readonly vscode.Uri[]): Promise<vscode.Uri[]> {
  const files: vscode.Uri[] = [];
  const folders = [...roots];
  for (const folder of folders) {
    const entries = await vscode.workspace.fs.readDirectory(folder).then(undefined, () => []);
    for (const [name, type] of entries) {
      const entry = vscode.Uri.joinPath(folder, name);
      if (type !== vscode.FileType.Directory) {
        if (isPropertiesFile(entry)) files.push(entry);
      } else if (!SKIPPED_FOLDER.test(name) && folders.length < MOST_FOLDERS_SEARCHED) {
        folders.push(entry);
      }
    }
  }
  return files;
}
