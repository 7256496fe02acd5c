import * as vscode from 'vscode';

/** VS Code puts a prefix of its own before the view type of a panel. */
const OWN_VIEW_TYPE = /(^|-)(whist|threeTrios)\./;

/**
 * Hands the keyboard back to a page when Settings closes over it. VS Code 1.114 shows Settings in an
 * editor group of its own, and then focuses the frame around the page, which passes on no keys.
 */
export function refocusPages(): vscode.Disposable {
  const { tabGroups } = vscode.window;
  return tabGroups.onDidChangeTabGroups(({ closed }) => {
    const input = tabGroups.activeTabGroup.activeTab?.input;
    const isPage =
      input instanceof vscode.TabInputWebview || input instanceof vscode.TabInputCustom;
    if (closed.length > 0 && isPage && OWN_VIEW_TYPE.test(input.viewType))
      void vscode.commands.executeCommand('workbench.action.focusActiveEditorGroup');
  });
}
