import * as vscode from 'vscode';

/** Tells when one of some files changes, in the editor or on disk, or comes or goes. */
export class FollowedFiles implements vscode.Disposable {
  readonly #onChange: () => void;
  readonly #subscriptions: vscode.Disposable;
  /** By folder. */
  readonly #watchers = new Map<string, vscode.Disposable>();
  #files = new Set<string>();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    const { workspace } = vscode;
    this.#subscriptions = vscode.Disposable.from(
      workspace.onDidChangeTextDocument(({ document }) => this.#notice(document.uri)),
      workspace.onDidCloseTextDocument(({ uri }) => this.#notice(uri)),
      // A whole folder may go, with no word of the files in it.
      workspace.onDidDeleteFiles(onChange),
      workspace.onDidRenameFiles(onChange),
    );
  }

  /** Follows these files in place of those before. */
  follow(files: readonly vscode.Uri[]): void {
    this.#files = new Set(files.map(String));
    const folders = new Map(
      files.map((file) => vscode.Uri.joinPath(file, '..')).map((uri) => [String(uri), uri]),
    );
    for (const [name, watcher] of this.#watchers) {
      if (folders.has(name)) continue;
      watcher.dispose();
      this.#watchers.delete(name);
    }
    for (const [name, folder] of folders)
      if (!this.#watchers.has(name)) this.#watchers.set(name, this.#watch(folder));
  }

  dispose(): void {
    this.follow([]);
    this.#subscriptions.dispose();
  }

  // The whole folder, because a file's name could be taken for a pattern.
  #watch(folder: vscode.Uri): vscode.Disposable {
    const pattern = new vscode.RelativePattern(folder, '*');
    const watcher = vscode.workspace.createFileSystemWatcher(pattern);
    const events = [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete];
    return vscode.Disposable.from(watcher, ...events.map((on) => on((uri) => this.#notice(uri))));
  }

  #notice(file: vscode.Uri): void {
    if (this.#files.has(String(file))) this.#onChange();
  }
}
