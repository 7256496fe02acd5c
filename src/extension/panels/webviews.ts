import * as vscode from 'vscode';
import { messageOf } from '../../engine/words.ts';
import { pageHtml, type PageSources } from '../../protocol/html.ts';
import type { Keep } from '../../protocol/messages.ts';
import type { Playable } from '../../store/playable.ts';
import { familyOf } from '../games/index.ts';
import { inert, notify } from '../window/notifications.ts';

/** Posts to a page of some kind. */
type Post<Message> = (message: Message | Keep) => void;

let sources: Promise<PageSources> | undefined;

/** The icon of a game's family, or of the first family, for the tab of a panel. */
export function iconOf(extensionUri: vscode.Uri, game = ''): vscode.Uri {
  return vscode.Uri.joinPath(extensionUri, 'media', `${familyOf(game).name}.svg`);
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

/** Makes an empty panel. */
export function newPanel(viewType: string, title: string): vscode.WebviewPanel {
  return vscode.window.createWebviewPanel(viewType, title, vscode.ViewColumn.Active);
}

/** Makes the one panel of its type, in place of any that has stayed hidden since a reload. */
export function onlyPanel(viewType: string, title: string): vscode.WebviewPanel {
  const dormant = tabsOfType(viewType);
  const panel = newPanel(viewType, title);
  void vscode.window.tabGroups.close(dormant, true);
  return panel;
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

const LONGEST_SEED = 16;

/** The title of a game's panel. One that is a single player's own has that `player`'s name. */
export function titleOf({ game, state, origin, fromMove }: Playable, player?: string): string {
  const subject = player ?? (fromMove === undefined ? origin.name : `from move ${fromMove}`);
  // The games of an arena differ only in the number after the slash.
  const [, stem = '', number = ''] = /^(.*?)(\/\d+)?$/s.exec(state.settings.seed) ?? [];
  const seed = stem.slice(0, LONGEST_SEED) + number;
  return inert(`${game.title}${subject === undefined ? '' : `: ${subject}`} · ${seed}`);
}

/** A title that no open tab has: the one wanted, or else that with a number. */
export function untaken(wanted: string): string {
  const taken = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ label }) => label));
  let title = wanted;
  for (let copy = 2; taken.includes(title); copy++) title = `${wanted} (${copy})`;
  return title;
}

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
