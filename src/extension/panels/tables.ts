import * as vscode from 'vscode';
import type { Reading } from '../../engine/files/problem.ts';
import { playersOf } from '../../engine/play/game.ts';
import { hasGuests } from '../../friends/hostedGame.ts';
import { isFinished, type Playable } from '../../store/playable.ts';
import type { GameStore } from '../../store/store.ts';
import type { Room } from '../../table/play/room.ts';
import type { Table } from '../../table/play/table.ts';
import type { Family } from '../games/family.ts';
import { familyOf } from '../games/index.ts';
import { notify } from '../window/notifications.ts';
import { currentPreferences, onPreferencesChange } from '../window/preferences.ts';
import type { FriendsPanels } from './friends.ts';
import { OpenTable, type OpenPages, type Page } from './openTable.ts';
import { showReplay, type ReplaysHost } from './replays.ts';

/** What the tables of a window work with. */
export interface TablesHost {
  readonly replays: ReplaysHost;
  readonly room: Room;
  readonly store: Pick<GameStore, 'load'>;
  readonly openPages: OpenPages;
  readonly friends: Pick<FriendsPanels, 'open' | 'resume' | 'forget'>;
}

/** Gives the tables of this window their panels. */
export class Tables implements vscode.Disposable {
  readonly #host: TablesHost;
  readonly #open = new Map<Table, OpenTable>();
  readonly #listeners = vscode.Disposable.from(
    onPreferencesChange(() => {
      for (const table of this.#host.room.tables) table.setSpeed(currentPreferences().speed);
    }),
    vscode.window.onDidChangeWindowState(() => {
      for (const table of this.#open.keys()) void table.saved.checkOwner();
    }),
  );

  constructor(host: TablesHost) {
    this.#host = host;
  }

  /** Starts a game, in a panel, in one for each human, or in a lobby. */
  open(playable: Playable): void {
    if (hasGuests(playable)) void this.#host.friends.open(playable);
    else this.#panelsOf(this.#host.room.start(playable))?.show();
  }

  /** Goes on with a saved game, or replays it if it is finished. */
  async resume(id: string): Promise<void> {
    const { value: saved } = await this.#host.store.load(id);
    if (saved && isFinished(saved)) showReplay(this.#host.replays, saved);
    else this.#panelsOf(accept(await this.#host.room.resume(id)))?.show();
  }

  /** Replays a saved game, finished or not. A `review` is of the play of its first human, if it has one. */
  async lookInto(id: string, purpose?: 'review'): Promise<void> {
    const saved = accept(await this.#host.room.lookInto(id));
    if (!saved) return;
    const human = playersOf(saved.game, saved.state).indexOf('human');
    const review = human < 0 ? null : human;
    showReplay(this.#host.replays, saved, purpose && { review });
  }

  /** Sets a saved game's table up for a panel that VS Code has kept. */
  async restore(id: string): Promise<OpenTable | undefined> {
    return this.#panelsOf(accept(await this.#host.room.restore(id)));
  }

  /** The game that "Rerun Last Game" means. */
  lastGame(): Promise<Playable | undefined> {
    return this.#host.room.lastGame();
  }

  /** The panels of a saved game, if it is open here. */
  withGame(id: string): OpenTable | undefined {
    const table = this.#host.room.tableWith(id);
    return table && this.#open.get(table);
  }

  /** Closes the panels of a game that is to be deleted, and drops what is kept beside its save. */
  forget(id: string): void {
    this.withGame(id)?.close();
    this.#host.friends.forget(id);
  }

  /** The pages that can be seen, the one that the user was last in first. */
  visiblePages(family?: Family): { open: OpenTable; page: Page }[] {
    return [...this.#open.values()]
      .filter(({ table }) => !family || familyOf(table.game.id) === family)
      .flatMap((open) => [...open.pages.values()].map((page) => ({ open, page })))
      .filter(({ page }) => page.panel.visible)
      .sort((a, b) => b.page.usedAt - a.page.usedAt);
  }

  /** Stops the games but leaves their panels, for VS Code to bring back. */
  dispose(): void {
    this.#listeners.dispose();
    for (const table of this.#open.keys()) table.close();
  }

  #panelsOf(table: Table | undefined): OpenTable | undefined {
    if (table?.playable.friends) void this.#host.friends.resume(table);
    if (!table || table.playable.friends) return undefined;
    const { replays, openPages, room } = this.#host;
    const open =
      this.#open.get(table) ??
      new OpenTable(table, {
        extensionUri: replays.extensionUri,
        openPages,
        review: (place) => {
          // A game that stopped can still be tried again.
          table.markAssisted('peek');
          showReplay(this.#host.replays, table.playable, { review: place });
        },
        showExpertLine: (deal, move) => showReplay(replays, deal, { move, isExpertLine: true }),
        takeBack: () => void room.takeBack(table).then(accept),
        onClose: () => {
          room.close(table);
          this.#open.delete(table);
        },
      });
    this.#open.set(table, open);
    return open;
  }
}

/** What was read from a save, after saying why not if it could not be. */
function accept<Value>({ value, problems }: Reading<Value>): Value | undefined {
  if (value !== undefined || problems.length === 0) return value;
  const cause = problems.map(({ message }) => message).join(' ');
  void notify('error', `A saved game cannot be opened. ${cause}`);
  return undefined;
}
