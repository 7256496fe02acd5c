import type * as vscode from 'vscode';
import type { GameId } from '../engine/game.ts';
import { newSaveId } from '../store/ids.ts';
import type { Playable } from '../store/save.ts';
import { OpenTable, type Page } from './openTable.ts';
import type { App } from './app.ts';
import { onPreferencesChange, preferredLook } from './preferences.ts';

/** The games that are open in this window. */
export class Tables implements vscode.Disposable {
  readonly #app: App;
  readonly #open = new Set<OpenTable>();
  #last: OpenTable | undefined;
  readonly #preferenceListener = onPreferencesChange(() => {
    for (const { table } of this.#open) table.setSpeed(preferredLook().speed);
  });

  constructor(app: App) {
    this.#app = app;
  }

  /** Starts a game, or goes on with a saved one, in a panel or one for each human. */
  open(playable: Playable, id?: () => string): void {
    const open = this.setUp(playable, id);
    open?.show();
    this.#last = open ?? this.#last;
  }

  /** The game that was last started or taken up in this window; failing that, in any. */
  get lastGame(): Playable | undefined {
    return this.#last?.playable ?? this.#app.store.latest();
  }

  /** Sets a table up with no panel yet, unless its bots may not run. `id` is then not called. */
  setUp(playable: Playable, id: () => string = newSaveId): OpenTable | undefined {
    const runtime = this.#app.bots.runtimeFor(playable);
    if (!runtime) return undefined;
    const open: OpenTable = new OpenTable(this.#app, playable, {
      id: id(),
      runtime,
      onClose: () => this.#open.delete(open),
    });
    this.#open.add(open);
    let { gameId } = open.table;
    open.table.onRecordChange(() => {
      if (open.table.gameId !== gameId) this.#last = open;
      gameId = open.table.gameId;
    });
    return open;
  }

  /** The table of a saved game, if it is open here. */
  withId(id: string): OpenTable | undefined {
    return [...this.#open].find(({ table }) => table.gameId === id);
  }

  /** The pages that can be seen, the one that the user was last in first. */
  visiblePages(game?: GameId): { open: OpenTable; page: Page }[] {
    return [...this.#open]
      .filter(({ table }) => game === undefined || table.game.id === game)
      .flatMap((open) => [...open.pages.values()].map((page) => ({ open, page })))
      .filter(({ page }) => page.panel.visible)
      .sort(
        (a, b) =>
          b.page.usedAt - a.page.usedAt ||
          Number(b.page.panel.active) - Number(a.page.panel.active),
      );
  }

  /** Stops the games but leaves their panels, for VS Code to bring back. */
  dispose(): void {
    this.#preferenceListener.dispose();
    for (const { table } of this.#open) table.close();
  }
}
