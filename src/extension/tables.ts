import * as vscode from 'vscode';
import { humanSeats, startMatch, type GameTypes } from '../engine/game.ts';
import type { ToHost } from '../protocol/messages.ts';
import { presenterOf } from '../table/presenters.ts';
import type { GameStore, Origin, Playable } from '../table/store.ts';
import { Table } from '../table/table.ts';
import { Viewpoint } from '../table/viewpoint.ts';
import type { Bots } from './bots.ts';
import { inert } from './notifications.ts';
import { onPreferencesChange, preferredSpeed, rememberSpeed } from './preferences.ts';
import { loadPage } from './webviews.ts';

const VIEW_TYPES = { whist: 'whist.table', 'three-trios': 'threeTrios.table' } as const;
const LONGEST_SEED_IN_TITLE = 16;

/** A panel, and the place at a table that it shows. */
interface Page {
  readonly panel: vscode.WebviewPanel;
  readonly table: Table<GameTypes>;
  readonly viewpoint: Viewpoint<GameTypes>;
}

/** The games that are open in this window, with their panels. */
export class Tables implements vscode.Disposable {
  readonly #extensionUri: vscode.Uri;
  readonly #store: GameStore;
  readonly #bots: Bots;
  readonly #pages = new Set<Page>();
  readonly #preferenceListener = onPreferencesChange(() => {
    for (const { table } of this.#pages) table.setSpeed(preferredSpeed());
  });

  constructor(extensionUri: vscode.Uri, store: GameStore, bots: Bots) {
    this.#bots = bots;
    this.#extensionUri = extensionUri;
    this.#store = store;
  }

  /** Starts a game in a new panel, or one for each human. Closing any of them stops the game. */
  open(playable: Playable): void {
    const { game, state, origin } = playable;
    const runtime = this.#bots.runtimeFor(playable);
    if (!runtime) return;
    const table = new Table(presenterOf(game), startMatch(game, state), preferredSpeed(), runtime);
    this.#store.follow(table, origin);
    const humans = humanSeats(game, state);
    const isSplit = table.presenter.hasPagePerHuman && humans.length > 1;
    for (const [index, seats] of (isSplit ? humans.map((seat) => [seat]) : [humans]).entries()) {
      const title = (): string => titleOf(table, origin, isSplit ? seats[0] : undefined);
      const panel = vscode.window.createWebviewPanel(VIEW_TYPES[game.id], title(), {
        viewColumn: index === 0 ? vscode.ViewColumn.Active : vscode.ViewColumn.Beside,
        preserveFocus: index > 0,
      });
      table.onChange(() => (panel.title = title()));
      this.#connect(panel, table, seats);
    }
  }

  /** Acts as if the active game's page had sent a message, and tells whether there is such a page. */
  sendFromActivePage(gameId: keyof typeof VIEW_TYPES, message: ToHost): boolean {
    const pages = [...this.#pages].filter(
      ({ panel, table }) => panel.visible && table.game.id === gameId,
    );
    const page = pages.length === 1 ? pages[0] : pages.find(({ panel }) => panel.active);
    page?.viewpoint.receive(message);
    return page !== undefined;
  }

  dispose(): void {
    this.#preferenceListener.dispose();
    for (const { table } of this.#pages) table.close();
  }

  #connect(panel: vscode.WebviewPanel, table: Table<GameTypes>, seats: GameTypes['seat'][]): void {
    const viewpoint = new Viewpoint(table, seats, {
      post: (message) => void panel.webview.postMessage(message),
      rememberSpeed,
    });
    this.#pages.add({ panel, table, viewpoint });
    panel.iconPath = vscode.Uri.joinPath(this.#extensionUri, 'media', `${table.game.id}.svg`);
    panel.webview.onDidReceiveMessage((message: unknown) => viewpoint.receive(message));
    panel.onDidDispose(() => this.#close(table));
    loadPage(panel.webview, this.#extensionUri);
  }

  #close(table: Table<GameTypes>): void {
    table.close();
    const pages = [...this.#pages].filter((page) => page.table === table);
    for (const page of pages) this.#pages.delete(page);
    for (const { panel } of pages) panel.dispose();
  }
}

function titleOf(
  { game, match }: Table<GameTypes>,
  origin: Origin,
  seat?: GameTypes['seat'],
): string {
  const subject = seat === undefined ? origin.name : game.occupant(match.state, seat).name;
  const seed = match.state.settings.seed.slice(0, LONGEST_SEED_IN_TITLE);
  return inert(`${game.title}${subject === undefined ? '' : `: ${subject}`} · ${seed}`);
}
