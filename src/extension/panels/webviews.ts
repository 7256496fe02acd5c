import * as vscode from 'vscode';
import type { Keep } from '../../protocol/messages.ts';
import { pageHtml, type PageSources } from '../../protocol/html.ts';
import type { Family } from '../games/family.ts';
import { messageOf } from '../../engine/words.ts';
import { notify } from '../window/notifications.ts';

/** Posts to a page of some kind. */
type Post<Message> = (message: Message | Keep) => void;

let sources: Promise<PageSources> | undefined;

/** A family's icon, for the tab of a panel. */
export function iconOf(extensionUri: vscode.Uri, { name }: Family): vscode.Uri {
  return vscode.Uri.joinPath(extensionUri, 'media', `${name}.svg`);
}

/** Tells whether a panel is still open. One that has been closed throws at a touch. */
export function lifeOf(panel: vscode.WebviewPanel): { readonly isOpen: boolean } {
  const life = { isOpen: true };
  panel.onDidDispose(() => (life.isOpen = false));
  return life;
}

/** Loads the built page into a panel, where it can reach no file, and gives the way to post to it. */
export function loadPage<Message>(
  panel: vscode.WebviewPanel,
  extensionUri: vscode.Uri,
  receive: (message: unknown) => unknown,
): Post<Message> {
  const { webview } = panel;
  const life = lifeOf(panel);
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [] };
  webview.onDidReceiveMessage(receive);
  (sources ??= readSources(extensionUri)).then(
    (page) => {
      if (life.isOpen) webview.html = pageHtml(page);
    },
    (error: unknown) => {
      // In a browser they come over the network, which may be back for the next panel.
      sources = undefined;
      void notify(
        'error',
        `The page cannot be loaded. Close it and try again. ${messageOf(error)}`,
      );
    },
  );
  return (message) => {
    if (life.isOpen) void webview.postMessage(message);
  };
}

/** Has VS Code hand back a type of panel after a reload. One that `restore` cannot fill is closed. */
export function restorePanels(
  viewType: string,
  restore: (panel: vscode.WebviewPanel, kept: unknown) => boolean,
): vscode.Disposable {
  return vscode.window.registerWebviewPanelSerializer(viewType, {
    deserializeWebviewPanel(panel, state: { kept?: unknown } | undefined) {
      if (!restore(panel, state?.kept)) panel.dispose();
      return Promise.resolve();
    },
  });
}

/** The tabs of a type of panel, those too that VS Code has yet to hand back after a reload. */
export function tabsOfType(viewType: string): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(
      ({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(viewType),
    );
}

async function readSources(extensionUri: vscode.Uri): Promise<PageSources> {
  const read = async (name: string): Promise<string> =>
    new TextDecoder().decode(
      await vscode.workspace.fs.readFile(
        vscode.Uri.joinPath(extensionUri, 'dist', 'webview', name),
      ),
    );
  const [script, style] = await Promise.all([read('page.js'), read('page.css')]);
  return { script, style };
}
