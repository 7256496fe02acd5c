import * as vscode from 'vscode';
import { humanSeats, type GameTypes } from '../engine/game.ts';
import type { Playable } from '../table/games.ts';
import type { GameStore } from '../table/store.ts';
import { Table } from '../table/table.ts';
import { Viewpoint } from '../table/viewpoint.ts';
import { inert } from './notifications.ts';
import { onPreferencesChange, preferredSpeed, rememberSpeed } from './preferences.ts';
import { loadPage } from './webviews.ts';

const VIEW_TYPE = 'whist.table';
const LONGEST_SEED_IN_TITLE = 16;

/** The games that are open in this window, each in a panel of its own. */
export class Tables implements vscode.Disposable {
  readonly #extensionUri: vscode.Uri;
  readonly #store: GameStore;
  readonly #open = new Set<Table<GameTypes>>();
  readonly #preferenceListener = onPreferencesChange(() => {
    for (const table of this.#open) table.setSpeed(preferredSpeed());
  });

  constructor(extensionUri: vscode.Uri, store: GameStore) {
    this.#extensionUri = extensionUri;
    this.#store = store;
  }

  /** Starts a game in a new panel. Closing the panel stops the game. */
  open({ presenter, state }: Playable): void {
    const table = new Table(presenter, state, preferredSpeed());
    this.#open.add(table);
    this.#store.follow(table);

    const panel = vscode.window.createWebviewPanel(
      VIEW_TYPE,
      titleOf(table),
      vscode.ViewColumn.Active,
    );
    panel.iconPath = vscode.Uri.joinPath(this.#extensionUri, 'media', 'tab.svg');
    const viewpoint = new Viewpoint(table, humanSeats(table.game, state), {
      post: (message) => void panel.webview.postMessage(message),
      rememberSpeed,
    });
    panel.webview.onDidReceiveMessage((message: unknown) => viewpoint.receive(message));
    table.onChange(() => (panel.title = titleOf(table)));
    panel.onDidDispose(() => {
      this.#open.delete(table);
      table.close();
    });
    loadPage(panel.webview, this.#extensionUri);
  }

  dispose(): void {
    this.#preferenceListener.dispose();
    for (const table of this.#open) table.close();
  }
}

function titleOf({ game, match }: Table<GameTypes>): string {
  return inert(`${game.title} · ${match.state.settings.seed.slice(0, LONGEST_SEED_IN_TITLE)}`);
}
