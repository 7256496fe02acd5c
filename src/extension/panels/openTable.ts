import * as vscode from 'vscode';
import type { GameSeat } from '../../engine/play/rules.ts';
import { FROM_DOCUMENT, readMessage } from '../../protocol/messages.ts';
import type { ToTable } from '../../protocol/table.ts';
import { gameIdOf } from '../../store/ids.ts';
import type { Table } from '../../table/play/table.ts';
import { Viewpoint, type HostActions } from '../../table/play/viewpoint.ts';
import { saveRecord } from '../files/records.ts';
import { familyOf } from '../games/index.ts';
import { openFaultPlace } from '../window/bots.ts';
import { currentPreferences, rememberSpeed } from '../window/preferences.ts';
import { iconOf, loadPage, tabsOfType, titleOf, untaken } from './webviews.ts';

/** A panel, and the place at a table that it shows. */
export interface Page {
  readonly panel: vscode.WebviewPanel;
  readonly viewpoint: Viewpoint;
  /** When the user last came to it or did something in it. */
  usedAt: number;
}

/** What a table's panels ask of their window. */
interface OpenTableHost extends Pick<HostActions, 'review' | 'showExpertLine' | 'takeBack'> {
  readonly extensionUri: vscode.Uri;
  readonly openPages: OpenPages;
  onClose(): void;
}

/** A table with its panels. Closing any of them stops the game. */
export class OpenTable {
  readonly table: Table;
  /** By their number. After a reload, a hidden panel is missing until it is first shown. */
  readonly pages = new Map<number, Page>();
  readonly #host: OpenTableHost;
  readonly #seatsByPage: GameSeat[][];
  #notedId: string;

  constructor(table: Table, host: OpenTableHost) {
    this.table = table;
    this.#host = host;
    this.#seatsByPage = table.seatsByPage;
    this.#notedId = table.saved.saveId;
    this.#notePages();
    table.onChange(() => {
      if (table.saved.saveId !== this.#notedId) this.#notePages();
    });
  }

  /** Brings all of the game's panels into view, making any that are missing. */
  show(): void {
    for (const number of this.#seatsByPage.keys()) {
      const page = this.pages.get(number);
      if (page) page.panel.reveal();
      else {
        const dormant = this.#dormantTabs(number);
        this.showPage(number, number === 0 ? vscode.ViewColumn.Active : vscode.ViewColumn.Beside);
        if (dormant.length > 0) void vscode.window.tabGroups.close(dormant, true);
      }
    }
  }

  /** Makes one of the game's panels. */
  showPage(number: number, viewColumn: vscode.ViewColumn): void {
    const { viewType } = familyOf(this.table.game.id);
    const options = { viewColumn, preserveFocus: number > 0 };
    this.adopt(vscode.window.createWebviewPanel(viewType, this.#titleOf(number), options), number);
  }

  /** Puts a page of the game into a panel. */
  adopt(panel: vscode.WebviewPanel, number: number): void {
    const seats = this.#seatsByPage[number];
    if (!seats || this.pages.has(number)) {
      panel.dispose();
      return;
    }
    const post = loadPage<ToTable>(panel, this.#host.extensionUri, (message) => {
      if (readMessage(FROM_DOCUMENT, message)?.type !== 'ready') page.usedAt = performance.now();
      viewpoint.receive(message);
    });
    const viewpoint: Viewpoint = new Viewpoint(this.table, {
      ...this.#host,
      role: 'host',
      seats,
      pageNumber: number,
      post,
      preferences: currentPreferences,
      rememberSpeed,
      saveRecord: () => void this.saveRecord(),
      openFaultPlace: (fault, place) => void openFaultPlace(fault, place),
    });
    const page = { panel, viewpoint, usedAt: panel.active ? performance.now() : 0 };
    this.pages.set(number, page);
    panel.iconPath = iconOf(this.#host.extensionUri, this.table.game.id);
    // A click on a panel's title bar makes it active, and the command then knows whose it is.
    panel.onDidChangeViewState(() => {
      if (panel.active) page.usedAt = performance.now();
    });
    panel.onDidDispose(() => this.close());
  }

  /** Writes the record to a file. Before the end, that is a look at what the game hides. */
  saveRecord(): Promise<void> {
    return saveRecord(() => {
      this.table.markAssisted('peek');
      return this.table.playable;
    }, this.table.playable);
  }

  /** Stops the game and closes its panels. */
  close(): void {
    this.#host.onClose();
    this.#host.openPages.replace(this.#notedId, []);
    const pages = [...this.pages.values()];
    this.pages.clear();
    for (const { panel, viewpoint } of pages) {
      viewpoint.leave();
      panel.dispose();
    }
  }

  /** A missing page's tab, if it has stayed hidden since a reload and no other page has its title. */
  #dormantTabs(number: number): vscode.Tab[] {
    const title = this.#titleOf(number);
    if (this.#host.openPages.notes.filter((note) => note.title === title).length > 1) return [];
    return tabsOfType(familyOf(this.table.game.id).viewType).filter(({ label }) => label === title);
  }

  /** Gives the panels their titles, and notes which game is behind them. */
  #notePages(): void {
    const { saveId } = this.table.saved;
    const notes = this.#seatsByPage.map((_, pageNumber) => ({
      gameId: saveId,
      pageNumber,
      title: this.#titleOf(pageNumber),
    }));
    this.#host.openPages.replace(this.#notedId, notes);
    this.#notedId = saveId;
    for (const [number, { panel }] of this.pages) panel.title = this.#titleOf(number);
  }

  #titleOf(number: number): string {
    const { playable } = this.table;
    const seat = this.#seatsByPage.length > 1 ? this.#seatsByPage[number]?.[0] : undefined;
    const player = seat === undefined ? undefined : playable.game.occupant(playable.state, seat);
    const wanted = titleOf(playable, player?.name);
    // A panel keeps its number, since after a reload it is found by its title.
    const { title } =
      this.#host.openPages.notes.find(
        ({ gameId, pageNumber }) =>
          gameIdOf(gameId) === gameIdOf(this.#notedId) && pageNumber === number,
      ) ?? {};
    return title === wanted || title?.startsWith(`${wanted} (`) ? title : untaken(wanted);
  }
}

const KEY = 'openPages';
/** A panel that is closed while VS Code still holds it unrestored is never forgotten, so old notes go. */
const MOST_KEPT = 100;

/** What one of this window's panels shows. */
interface PageNote {
  /** The id of its save, which begins with its game's. Notes are stored under this key. */
  readonly gameId: string;
  readonly pageNumber: number;
  readonly title: string;
}

/** The window's notes of its panels. They outlive the extension host, whose successor sees only titles. */
export class OpenPages {
  readonly #memento: vscode.Memento;

  constructor(memento: vscode.Memento) {
    this.#memento = memento;
  }

  /** The notes, the latest first. */
  get notes(): readonly PageNote[] {
    return this.#memento.get<PageNote[]>(KEY, []);
  }

  /** Replaces the notes of a game. */
  replace(saveId: string, notes: readonly PageNote[]): void {
    const others = this.notes.filter((note) => gameIdOf(note.gameId) !== gameIdOf(saveId));
    void this.#memento.update(KEY, [...notes, ...others].slice(0, MOST_KEPT));
  }
}
