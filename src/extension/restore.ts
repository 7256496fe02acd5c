import * as v from 'valibot';
import * as vscode from 'vscode';
import type { App } from './app.ts';
import { notify } from './notifications.ts';
import type { OpenTable } from './openTable.ts';
import { reportUnreadable } from './savedGames.ts';
import { VIEW_TYPES } from './titles.ts';

/** How long VS Code is given to hand over a panel that it has restored. */
const HANDOVER_MS = 4000;

const pageStateSchema = v.object({ gameId: v.string(), pageNumber: v.number() });

type PageState = v.InferOutput<typeof pageStateSchema>;

/** Brings games back into their panels after a reload, a restart or the death of the extension host. */
export function restoreTables(app: App): vscode.Disposable {
  const serializer: vscode.WebviewPanelSerializer = {
    deserializeWebviewPanel(panel, state: unknown) {
      const found = findPage(app, panel.title, v.is(pageStateSchema, state) ? state : undefined);
      if (found) found.open.adopt(panel, found.pageNumber);
      else panel.dispose();
      return Promise.resolve();
    },
  };

  // Panels outlive a host that dies, but no new host is handed them. They are known by being on show
  // without being ours, and are replaced.
  let suspects = new Set(
    vscode.window.tabGroups.all
      .flatMap((group) => group.tabs)
      .filter(isTableTab)
      .map((tab) => tab.label),
  );
  let timer: NodeJS.Timeout | undefined;
  const lookSoon = (): void => {
    clearTimeout(timer);
    if (suspects.size > 0) timer = setTimeout(() => void replaceDeadPanels(), HANDOVER_MS);
  };
  async function replaceDeadPanels(): Promise<void> {
    for (const { activeTab: tab, viewColumn } of vscode.window.tabGroups.all) {
      const isOurs = app.tables
        .visiblePages()
        .some(({ page }) => page.panel.viewColumn === viewColumn);
      if (!tab || !isTableTab(tab) || !suspects.has(tab.label) || isOurs) continue;
      const found = findPage(app, tab.label);
      found?.open.showPage(found.pageNumber, viewColumn);
      await vscode.window.tabGroups.close(tab, true);
    }
    const labels = vscode.window.tabGroups.all.flatMap((group) =>
      group.tabs.map((tab) => tab.label),
    );
    suspects = new Set(labels.filter((label) => suspects.has(label)));
  }
  lookSoon();

  return vscode.Disposable.from(
    ...Object.values(VIEW_TYPES).map((type) =>
      vscode.window.registerWebviewPanelSerializer(type, serializer),
    ),
    vscode.window.tabGroups.onDidChangeTabs(lookSoon),
    { dispose: () => clearTimeout(timer) },
  );
}

function isTableTab({ input }: vscode.Tab): boolean {
  return (
    input instanceof vscode.TabInputWebview &&
    Object.values(VIEW_TYPES).some((type) => input.viewType.endsWith(type))
  );
}

/** The table and page that a panel showed, by what its page remembered or else by the window's notes. */
function findPage(
  app: App,
  title: string,
  state?: PageState,
): { open: OpenTable; pageNumber: number } | undefined {
  const isFree = ({ gameId, pageNumber }: PageState): boolean =>
    !app.tables.withId(gameId)?.pages.has(pageNumber);
  const notes = app.openPages.notes.filter((note) => note.title === title && isFree(note));
  // A hidden page's own memory is out of date if another page has since started the next game.
  const page = notes.find(({ gameId }) => gameId === state?.gameId) ?? notes[0] ?? state;
  const id = page && app.store.currentId(page.gameId);
  if (!page || id === undefined) {
    void notify('warning', `"${title}" cannot be brought back: its saved game is gone.`);
    return undefined;
  }
  const { pageNumber } = page;
  const alreadyOpen = app.tables.withId(id);
  if (alreadyOpen) return { open: alreadyOpen, pageNumber };

  const { value, problems } = app.store.load(id);
  if (!value) void reportUnreadable(app, id, problems);
  // Only the very id that this panel had is surely no other window's.
  const open =
    value && app.tables.setUp(value, () => (id === page.gameId ? id : app.store.claim(id)));
  return open && { open, pageNumber };
}
