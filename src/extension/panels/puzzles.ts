import * as v from 'valibot';
import * as vscode from 'vscode';
import { messageOf } from '../../engine/words.ts';
import type { Platform } from '../../platform/platform.ts';
import type { ToPuzzle } from '../../protocol/puzzle.ts';
import type { GameStore } from '../../store/store.ts';
import type { Progress } from '../../table/puzzles/attempt.ts';
import type { Request } from '../../table/puzzles/exercise.ts';
import { MISTAKES_TITLE } from '../../table/puzzles/mistakes.ts';
import { KEPT_PUZZLE, PuzzleTable } from '../../table/puzzles/puzzleTable.ts';
import { familyOf } from '../games/index.ts';
import { notify } from '../window/notifications.ts';
import { currentPreferences, onPreferencesChange, rememberSpeed } from '../window/preferences.ts';
import { iconOf, loadPage, restorePanels, tabsOfType } from './webviews.ts';

const VIEW_TYPE = 'whist.puzzle';
const TITLES: Record<Request['kind'], string> = {
  daily: 'Daily puzzle',
  ladder: 'Puzzles',
  series: 'Puzzles',
  mistake: MISTAKES_TITLE,
};

/** The window's one panel of puzzles. */
export class PuzzlePanel implements vscode.Disposable {
  readonly #extensionUri: vscode.Uri;
  readonly #platform: Platform;
  readonly #store: GameStore;
  #shown: { readonly panel: vscode.WebviewPanel; readonly table: PuzzleTable } | undefined;
  readonly #listeners = vscode.Disposable.from(
    restorePanels(VIEW_TYPE, (panel, kept) => {
      if (this.#shown || !v.is(KEPT_PUZZLE, kept)) return false;
      this.#adopt(panel, kept.request, kept.progress);
      return true;
    }),
    onPreferencesChange(() => this.#shown?.table.draw()),
    // Another window may have finished or deleted games.
    vscode.window.onDidChangeWindowState(({ focused }) => focused && this.refresh()),
  );

  constructor(extensionUri: vscode.Uri, platform: Platform, store: GameStore) {
    this.#extensionUri = extensionUri;
    this.#platform = platform;
    this.#store = store;
  }

  async show(request: Request): Promise<void> {
    if (this.#shown) {
      this.#shown.panel.reveal();
      this.#shown.table.ask(request);
      return;
    }
    // A tab that has stayed hidden since a reload has yet to be handed back.
    const dormant = tabsOfType(VIEW_TYPE);
    const title = TITLES[request.kind];
    this.#adopt(
      vscode.window.createWebviewPanel(VIEW_TYPE, title, vscode.ViewColumn.Active),
      request,
    );
    await vscode.window.tabGroups.close(dormant, true);
  }

  /** Follows a change to the saved games or their reviews. */
  refresh(): void {
    void this.#shown?.table.refresh();
  }

  dispose(): void {
    this.#listeners.dispose();
    this.#shown?.table.close();
  }

  #adopt(panel: vscode.WebviewPanel, request: Request, progress?: Progress): void {
    const table: PuzzleTable = new PuzzleTable(
      {
        platform: this.#platform,
        store: this.#store,
        post: loadPage<ToPuzzle>(panel, this.#extensionUri, (raw) => table.receive(raw)),
        preferences: currentPreferences,
        rememberSpeed,
        onSet: ({ kind }, game = '') => {
          panel.title = TITLES[kind];
          panel.iconPath = iconOf(this.#extensionUri, familyOf(game));
        },
        onSaveFailure: (error) =>
          void notify('warning', `Your progress with puzzles cannot be saved. ${messageOf(error)}`),
      },
      request,
      progress,
    );
    panel.onDidDispose(() => {
      table.close();
      this.#shown = undefined;
    });
    this.#shown = { panel, table };
  }
}
