import * as v from 'valibot';
import * as vscode from 'vscode';
import type { App } from './app.ts';
import { notify } from './notifications.ts';
import type { OpenTable } from './openTable.ts';
import { reportUnreadable } from './savedGames.ts';
import { titleOf, VIEW_TYPES } from './titles.ts';

/** How long VS Code is given to hand over a panel that it has restored. */
const HANDOVER_MS = 4000;

const pageStateSchema = v.object({ gameId: v.string(), pageNumber: v.number() });

type PageState = v.InferOutput<typeof pageStateSchema>;

/** Brings games back into their panels after a reload, a restart or the death of the extension host. */
export function restoreTables(app: App): vscode.Disposable {
  const serializer: vscode.WebviewPanelSerializer = {
    async deserializeWebviewPanel(panel, state: unknown) {
      const found = await findPage(
        app,
        panel.title,
        v.is(pageStateSchema, state) ? state : undefined,
      );
      if (found) found.open.adopt(panel, found.pageNumber);
      else panel.dispose();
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
      const found = await findPage(app, tab.label);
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

/** The table and page that a panel showed, by what its page remembered or else by its title. */
async function findPage(
  app: App,
  title: string,
  state?: PageState,
): Promise<{ open: OpenTable; pageNumber: number } | undefined> {
  const remembered = state && app.store.currentId(state.gameId);
  const page =
    remembered === undefined
      ? await newestWithTitle(app, title)
      : { gameId: remembered, pageNumber: state?.pageNumber ?? 0 };
  if (!page) {
    void notify('warning', `"${title}" cannot be brought back: its saved game is gone.`);
    return undefined;
  }
  const { gameId, pageNumber } = page;
  const alreadyOpen = app.tables.withId(gameId);
  if (alreadyOpen) return { open: alreadyOpen, pageNumber };

  const { value, problems } = app.store.load(gameId);
  if (!value) void reportUnreadable(app, gameId, problems);
  // Only the very id that this panel had is surely no other window's.
  const open =
    value &&
    app.tables.setUp(value, () => (gameId === state?.gameId ? gameId : app.store.claim(gameId)));
  return open && { open, pageNumber };
}

async function newestWithTitle(app: App, title: string): Promise<PageState | undefined> {
  for (const { id, value: summary } of await app.store.list()) {
    if (!summary) continue;
    const pageNumber =
      titleOf(summary) === title
        ? 0
        : summary.seats.findIndex((_, place) => titleOf(summary, place) === title);
    // Another panel's search may have claimed the game since the list was made.
    const gameId = pageNumber < 0 ? undefined : app.store.currentId(id);
    if (gameId !== undefined && !app.tables.withId(gameId)?.pages.has(pageNumber))
      return { gameId, pageNumber };
  }
  return undefined;
}
