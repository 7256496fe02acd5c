import * as vscode from 'vscode';
import { humanSeats, type GameTypes } from '../engine/game.ts';
import type { Runtime } from '../runner/runtime.ts';
import { summaryOf, type Origin, type Playable } from '../store/save.ts';
import { presenterOf } from '../table/presenters.ts';
import { Table } from '../table/table.ts';
import { Viewpoint } from '../table/viewpoint.ts';
import type { App } from './app.ts';
import { preferredLook, rememberSpeed } from './preferences.ts';
import { showReplay } from './replays.ts';
import { saveRecord } from './saveRecord.ts';
import { titleOf, VIEW_TYPES } from './titles.ts';
import { iconOf, loadPage } from './webviews.ts';

/** A panel, and the place at a table that it shows. */
export interface Page {
  readonly panel: vscode.WebviewPanel;
  readonly viewpoint: Viewpoint<GameTypes>;
  /** When the user last did something in it. */
  usedAt: number;
}

/** A table with its panels. It saves every move, and closing any of its panels stops the game. */
export class OpenTable {
  readonly table: Table<GameTypes>;
  /** By their number. After a reload, a hidden panel is missing until it is first shown. */
  readonly pages = new Map<number, Page>();
  readonly #app: App;
  readonly #origin: Origin;
  readonly #seatsByPage: GameTypes['seat'][][];
  readonly #onClose: () => void;
  #notedId: string;

  constructor(
    app: App,
    playable: Playable,
    options: { id: string; runtime: Runtime; onClose: () => void },
  ) {
    const { game, state, stopped, assisted, origin } = playable;
    const presenter = presenterOf(game);
    const humans = humanSeats(game, state);
    this.#app = app;
    this.#origin = origin;
    this.#onClose = options.onClose;
    this.#seatsByPage =
      presenter.hasPagePerHuman && humans.length > 1 ? humans.map((seat) => [seat]) : [humans];
    const match = { state, stopped, assisted: assisted === true || game.startsAssisted(state) };
    this.table = new Table(presenter, match, { ...options, speed: preferredLook().speed });

    this.#notedId = this.table.gameId;
    this.#save();
    this.#notePages();
    this.table.onRecordChange(() => {
      this.#save();
      if (this.table.gameId !== this.#notedId) this.#notePages();
    });
  }

  /** The game as it stands. */
  get playable(): Playable {
    return { ...this.table.match, game: this.table.game, origin: this.#origin };
  }

  /** Brings all of the game's panels into view, making any that are missing. */
  show(): void {
    for (const number of this.#seatsByPage.keys()) {
      const page = this.pages.get(number);
      if (page) page.panel.reveal();
      else
        this.showPage(number, number === 0 ? vscode.ViewColumn.Active : vscode.ViewColumn.Beside);
    }
  }

  /** Makes one of the game's panels. */
  showPage(number: number, viewColumn: vscode.ViewColumn): void {
    const viewType = VIEW_TYPES[this.table.game.id];
    this.adopt(
      vscode.window.createWebviewPanel(viewType, this.#titleOf(number), {
        viewColumn,
        preserveFocus: number > 0,
      }),
      number,
    );
  }

  /** Puts a page of the game into a panel. */
  adopt(panel: vscode.WebviewPanel, number: number): void {
    const seats = this.#seatsByPage[number];
    if (!seats || this.pages.has(number)) {
      panel.dispose();
      return;
    }
    const viewpoint = new Viewpoint(this.table, seats, {
      pageNumber: number,
      post: (message) => void panel.webview.postMessage(message),
      look: preferredLook,
      rememberSpeed,
      saveRecord: () => void this.saveRecord(),
      review: (seat) => showReplay(this.#app, this.playable, { review: seat }),
    });
    const page = { panel, viewpoint, usedAt: 0 };
    this.pages.set(number, page);
    panel.iconPath = iconOf(this.#app.extensionUri, this.table.game.id);
    panel.webview.onDidReceiveMessage((message: unknown) => {
      if (viewpoint.receive(message) !== 'ready') page.usedAt = performance.now();
    });
    panel.onDidDispose(() => this.close());
    loadPage(panel.webview, this.#app.extensionUri);
  }

  /** Writes the record to a file. Before the end, that is a look at what the game hides. */
  saveRecord(): Promise<void> {
    return saveRecord(() => {
      this.table.markAssisted();
      return this.playable;
    }, this.playable);
  }

  /** Stops the game and closes its panels. */
  close(): void {
    this.table.close();
    this.#onClose();
    this.#app.openPages.replace(this.#notedId, []);
    const pages = [...this.pages.values()];
    this.pages.clear();
    for (const { panel } of pages) panel.dispose();
  }

  #save(): void {
    this.#app.store.save(this.table.gameId, this.playable);
  }

  /** Gives the panels their titles, and notes which game is behind them. */
  #notePages(): void {
    const { gameId } = this.table;
    const notes = this.#seatsByPage.map((_, pageNumber) => ({
      gameId,
      pageNumber,
      title: this.#titleOf(pageNumber),
    }));
    this.#app.openPages.replace(this.#notedId, notes);
    this.#notedId = gameId;
    for (const [number, { panel }] of this.pages) panel.title = this.#titleOf(number);
  }

  #titleOf(number: number): string {
    return titleOf(summaryOf(this.playable), this.#seatsByPage.length > 1 ? number : undefined);
  }
}
