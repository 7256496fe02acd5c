import * as v from 'valibot';
import * as vscode from 'vscode';
import { gameIdOf } from '../../store/ids.ts';
import { notify } from '../window/notifications.ts';
import type { OpenPages } from './openPages.ts';
import type { Tables } from './tables.ts';
import { lifeOf } from './webviews.ts';
import { FAMILIES } from '../games/index.ts';

/** How long VS Code is given to hand over a panel that it has restored. */
const HANDOVER_MS = 4000;

const pageStateSchema = v.object({ gameId: v.string(), pageNumber: v.number() });

type PageState = v.InferOutput<typeof pageStateSchema>;

/** Brings games back into their panels after a reload, a restart or the death of the extension host. */
export function restoreTables(tables: Tables, openPages: OpenPages): vscode.Disposable {
  const serializer: vscode.WebviewPanelSerializer = {
    async deserializeWebviewPanel(panel, state: unknown) {
      const life = lifeOf(panel);
      const remembered = v.is(pageStateSchema, state) ? state : undefined;
      const page = findPage(tables, openPages, panel.title, remembered);
      const open = page && (await tables.restore(page.gameId));
      if (!life.isOpen) open?.close();
      else if (open) open.adopt(panel, page.pageNumber);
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
  let timer: ReturnType<typeof setTimeout> | undefined;
  const lookSoon = (): void => {
    clearTimeout(timer);
    if (suspects.size > 0) timer = setTimeout(() => void replaceDeadPanels(), HANDOVER_MS);
  };
  async function replaceDeadPanels(): Promise<void> {
    for (const { activeTab: tab, viewColumn } of vscode.window.tabGroups.all) {
      const isOurs = tables.visiblePages().some(({ page }) => page.panel.viewColumn === viewColumn);
      if (!tab || !isTableTab(tab) || !suspects.has(tab.label) || isOurs) continue;
      const page = findPage(tables, openPages, tab.label);
      if (page) (await tables.restore(page.gameId))?.showPage(page.pageNumber, viewColumn);
      await vscode.window.tabGroups.close(tab, true);
    }
    const labels = vscode.window.tabGroups.all.flatMap((group) =>
      group.tabs.map((tab) => tab.label),
    );
    suspects = new Set(labels.filter((label) => suspects.has(label)));
  }
  lookSoon();

  return vscode.Disposable.from(
    ...FAMILIES.map(({ viewType }) =>
      vscode.window.registerWebviewPanelSerializer(viewType, serializer),
    ),
    vscode.window.tabGroups.onDidChangeTabs(lookSoon),
    { dispose: () => clearTimeout(timer) },
  );
}

function isTableTab({ input }: vscode.Tab): boolean {
  return (
    input instanceof vscode.TabInputWebview &&
    FAMILIES.some(({ viewType }) => input.viewType.endsWith(viewType))
  );
}

/** The game and page that a panel showed, by what its page remembered or else by the window's notes. */
function findPage(
  tables: Tables,
  openPages: OpenPages,
  title: string,
  state?: PageState,
): PageState | undefined {
  const isFree = ({ gameId, pageNumber }: PageState): boolean =>
    !tables.withGame(gameId)?.pages.has(pageNumber);
  const isRemembered = ({ gameId }: PageState): boolean =>
    gameIdOf(gameId) === gameIdOf(state?.gameId ?? '');
  const notes = openPages.notes.filter((note) => note.title === title && isFree(note));
  // A hidden page's own memory is out of date if another page has since started the next game.
  const page = notes.find(isRemembered) ?? notes[0] ?? state;
  if (!page) void notify('warning', `"${title}" cannot be brought back. Resume it from the list.`);
  return page;
}
