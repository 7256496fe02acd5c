import * as vscode from 'vscode';

/** A row of a list, with the rows under it and what it stands for. */
export interface Row extends Readonly<vscode.TreeItem> {
  readonly rows?: readonly Row[];
  /** The id of its game or save, which the commands of its menu are for. */
  readonly subject?: string;
}

/** One of Home's tree views. */
export class List implements vscode.TreeDataProvider<Row>, vscode.Disposable {
  readonly #changes = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.#changes.event;
  readonly #view: vscode.TreeView<Row>;
  readonly #rows: () => Promise<Row[]>;

  constructor(viewId: string, rows: () => Promise<Row[]>) {
    this.#rows = rows;
    this.#view = vscode.window.createTreeView(viewId, { treeDataProvider: this });
  }

  getTreeItem(row: Row): Row {
    return row;
  }

  async getChildren(parent?: Row): Promise<Row[]> {
    return parent ? [...(parent.rows ?? [])] : this.#rows();
  }

  /** VS Code asks for the rows again, at once if the view can be seen and otherwise when it next can. */
  refresh(): void {
    this.#changes.fire();
  }

  dispose(): void {
    this.#view.dispose();
    this.#changes.dispose();
  }
}
