import * as vscode from 'vscode';
import { playersOf } from '../../engine/play/game.ts';
import { messageOf } from '../../engine/words.ts';
import { newSecrets, SECRETS, type Secrets } from '../../friends/guestList.ts';
import { hostedGameOf } from '../../friends/hostedGame.ts';
import { serveTable, type ServedTable } from '../../friends/serve.ts';
import { parseJson } from '../../platform/folder.ts';
import type { Listen, Platform } from '../../platform/platform.ts';
import type { ToFriend } from '../../protocol/friends.ts';
import type { ToDocument } from '../../protocol/messages.ts';
import { gameIdOf } from '../../store/ids.ts';
import { isFinished, type Playable } from '../../store/playable.ts';
import type { Room } from '../../table/play/room.ts';
import type { Table } from '../../table/play/table.ts';
import type { Dealer } from '../files/dealer.ts';
import { saveRecord } from '../files/records.ts';
import { usualFlags } from '../games/family.ts';
import { pickMember } from '../games/index.ts';
import { pick, pickSeatCount } from '../window/dialogs.ts';
import { notify } from '../window/notifications.ts';
import { currentPreferences } from '../window/preferences.ts';
import { iconOf, loadPage, newPanel, restorePanels, tabsOfType } from './webviews.ts';

const VIEW_TYPE = 'whist.friends';
/** The key of the ids of the games that this window is hosting. */
const HOSTED_GAMES = 'hostedGames';
const TITLE = 'Play with Friends';

const REACHES = [
  {
    label: 'This machine only',
    detail: 'For friends elsewhere, through a forwarded port or a tunnel. The lobby shows how.',
    listen: '127.0.0.1',
  },
  {
    label: 'The local network',
    detail: 'For friends on the same Wi-Fi. Anyone there who has the link can join.',
    listen: 'network',
  },
];

/** What hosted tables work with. */
export interface FriendsHost {
  readonly context: Pick<vscode.ExtensionContext, 'extensionUri' | 'secrets' | 'workspaceState'>;
  readonly platform: Platform;
  readonly room: Room;
}

/** The tables that this window hosts for friends. Each is served for as long as its panel is open. */
export class FriendsPanels implements vscode.Disposable {
  readonly #host: FriendsHost;
  /** A table that is here with nothing is still being opened. */
  readonly #open = new Map<
    Table,
    { panel: vscode.WebviewPanel; served: ServedTable } | undefined
  >();
  readonly #restorer: vscode.Disposable;

  constructor(host: FriendsHost) {
    this.#host = host;
    // Friends must find their seats again even while the tab is hidden. VS Code hands back no hidden
    // panel, so the extension wakes as a window starts, and replaces each old tab.
    const oldTabs = tabsOfType(VIEW_TYPE);
    this.#restorer = restorePanels(VIEW_TYPE, () => false);
    if (oldTabs.length > 0) void this.#restore(oldTabs);
  }

  /** The game whose tab is active. */
  get activeGame(): Playable | undefined {
    return [...this.#open].find(([, shown]) => shown?.panel.active)?.[0].playable;
  }

  /** "Play with Friends…". */
  async invite(dealer: Dealer): Promise<void> {
    if (!this.#listen()) return;
    const member = await pickMember(TITLE);
    const count = member && (await pickSeatCount(TITLE, member.id));
    if (!member || count === undefined) return;
    const playable = await dealer.dealFlags(member.id, usualFlags(member, 'guest', count));
    if (playable) await this.open(playable);
  }

  /** Opens a lobby for a new game. The host takes its first `human` seat. */
  async open(playable: Playable): Promise<void> {
    const listen = await this.#askForReach();
    const table = listen && this.#host.room.start(hostedGameOf(playable));
    if (!table) return;
    const place = playersOf(playable.game, playable.state).indexOf('human');
    this.#open.set(table, undefined);
    await this.#serve(table, secretsFor(table, listen, place < 0 ? null : place));
  }

  /** Goes on with a hosted game, where its friends' pages will find it. */
  async resume(table: Table): Promise<void> {
    const shown = this.#open.get(table);
    if (this.#open.has(table) && shown?.served.isClosed !== true) {
      shown?.panel.reveal();
      return;
    }
    this.#open.set(table, undefined);
    shown?.panel.dispose();
    const kept = parseJson(SECRETS, await this.#host.context.secrets.get(table.saved.gameId));
    const listen = kept?.listen ?? (await this.#askForReach());
    if (listen === undefined) this.#close(table);
    else await this.#serve(table, kept ?? secretsFor(table, listen, null));
  }

  /** Closes a saved game's tab, and with it its port, and drops its secrets. */
  forget(id: string): void {
    const table = this.#host.room.tableWith(id);
    if (table) this.#open.get(table)?.panel.dispose();
    void this.#host.context.secrets.delete(gameIdOf(id));
  }

  /** Stops serving but leaves the panels, so that the games are hosted again after a reload. */
  dispose(): void {
    this.#restorer.dispose();
    for (const [table, shown] of this.#open) {
      void shown?.served.close();
      table.close();
    }
    this.#open.clear();
  }

  async #restore(oldTabs: vscode.Tab[]): Promise<void> {
    await vscode.window.tabGroups.close(oldTabs, true);
    for (const id of this.#host.context.workspaceState.get<string[]>(HOSTED_GAMES, [])) {
      const { value: table } = await this.#host.room.restore(id);
      if (table) await this.resume(table);
    }
  }

  async #serve(table: Table, secrets: Secrets): Promise<void> {
    const { platform } = this.#host;
    const listen = this.#listen();
    if (!listen) {
      this.#close(table);
      return;
    }
    try {
      const served = await serveTable(table, secrets, {
        platform,
        listen,
        isResuming: secrets.port !== 0,
        keep: this.#keeperFor(table),
        forwardPort: () => void vscode.commands.executeCommand('~remote.forwardedPorts.focus'),
      });
      if (served.hasMoved)
        void notify('warning', "The table's old port is taken. Send your friends the new link.");
      this.#show(table, served);
    } catch (error) {
      this.#close(table);
      void notify('error', `The table cannot be hosted. ${messageOf(error)}`);
    }
  }

  #show(table: Table, served: ServedTable): void {
    const { extensionUri, secrets } = this.#host.context;
    const panel = newPanel(VIEW_TYPE, `${table.game.title} with friends`);
    panel.iconPath = iconOf(extensionUri, table.game.id);
    const post = loadPage<ToFriend | ToDocument>(panel, extensionUri, (message) => {
      if (served.isClosed) post({ type: 'dismissed', reason: 'moved' });
      else page.onMessage(message);
    });
    const page = served.hosted.acceptHost(
      {
        post(message) {
          // A rematch may begin while the dialog is open, and its cards are secret.
          const { playable } = table;
          if (message.type === 'record') void saveRecord(() => playable);
          else post(message);
        },
        close: () => post({ type: 'dismissed', reason: 'moved' }),
      },
      currentPreferences,
    );
    this.#open.set(table, { panel, served });
    panel.onDidDispose(() => {
      if (this.#open.get(table)?.panel !== panel) return;
      void served.close();
      if (isFinished(table.playable)) void secrets.delete(table.saved.gameId);
      this.#close(table);
    });
  }

  /** Keeps a table's secrets under the id of its game, which a rematch changes. */
  #keeperFor(table: Table): (kept: Secrets) => void {
    const { secrets } = this.#host.context;
    let last = { id: table.saved.gameId, text: '' };
    return (kept) => {
      const now = { id: table.saved.gameId, text: JSON.stringify(kept) };
      if (now.id === last.id && now.text === last.text) return;
      if (now.id !== last.id) void secrets.delete(last.id);
      last = now;
      this.#noteGames();
      secrets
        .store(now.id, now.text)
        .then(undefined, (error: unknown) =>
          notify(
            'warning',
            `Your friends' seats cannot be kept for after a reload. ${messageOf(error)}`,
          ),
        );
    };
  }

  #close(table: Table): void {
    this.#open.delete(table);
    this.#host.room.close(table);
    this.#noteGames();
  }

  #noteGames(): void {
    const ids = [...this.#open.keys()].map(({ saved }) => saved.gameId);
    void this.#host.context.workspaceState.update(HOSTED_GAMES, ids);
  }

  async #askForReach(): Promise<string | undefined> {
    if (!this.#listen()) return undefined;
    return (await pick(TITLE, 'Who may reach the table?', REACHES))?.listen;
  }

  /** The platform's way to serve a page. Where it has none, the user is told why. */
  #listen(): Listen | undefined {
    const { listen } = this.#host.platform;
    if (!listen)
      void notify(
        'info',
        'A table for friends is served from your machine, and VS Code in a browser cannot serve anything. Host it from VS Code on a computer or in a codespace.',
      );
    return listen;
  }
}

function secretsFor(
  { playable: { game, state } }: Table,
  listen: string,
  place: number | null,
): Secrets {
  return newSecrets(
    { listen, port: 0, address: null, hasSetCards: game.setup.fixesCards(state) },
    place,
  );
}
