import { refused, type Reading } from '../../engine/files/problem.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Speed } from '../../protocol/snapshot.ts';
import type { BotSetup } from '../../runner/runtime.ts';
import { gameIdOf } from '../../store/ids.ts';
import { isFinished, isSecret, withHelp, type Playable } from '../../store/playable.ts';
import type { SavedGame } from '../../store/savedGame.ts';
import type { GameStore } from '../../store/store.ts';
import { Table } from './table.ts';

const LAST_GAME = 'lastGame';

/** What a room is handed by its window. */
export interface RoomHost {
  readonly platform: Platform;
  speed(): Speed;
  /** Whether a game's players may run here. If not, the user has been told why. */
  mayPlay(playable: Playable): boolean;
  botSetupFor(playable: Playable): BotSetup;
  /** The window's own memory, which outlives a reload. */
  readonly kept: { get(key: string): string | undefined; set(key: string, value: string): void };
}

/** The tables of one window, and the ways in which saved games come to them. A game has one at most. */
export class Room {
  readonly #store: GameStore;
  readonly #host: RoomHost;
  readonly #tables = new Set<Table>();
  #last: Pick<SavedGame, 'playable'> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(store: GameStore, host: RoomHost) {
    this.#store = store;
    this.#host = host;
  }

  get tables(): readonly Table[] {
    return [...this.#tables];
  }

  /** Sets up a table for a new game, unless its players may not run. */
  start(playable: Playable): Table | undefined {
    return this.#host.mayPlay(playable) ? this.#setUp(this.#keep(playable)) : undefined;
  }

  /** The table of a saved game: the one here, or a new one. It has none if its players may not run. */
  restore(id: string): Promise<Reading<Table>> {
    return this.#inTurn(() => this.#tableOf(id));
  }

  /** As `restore`, at the user's wish, which makes it the last game. */
  async resume(id: string): Promise<Reading<Table>> {
    const reading = await this.restore(id);
    if (reading.value) this.#rememberAsLast(reading.value.saved);
    return reading;
  }

  /** Goes on at a table with the game that it lost: as it now stands or, if deleted, as a new one. */
  async takeBack(table: Table): Promise<Reading<Table>> {
    if (table.loss !== 'deleted') return this.resume(table.saved.gameId);
    table.goOnWith(this.#keep(table.playable));
    return { value: table, problems: [] };
  }

  /** A saved game for a replay. That shows what its players cannot see, so one in play is marked. */
  lookInto(id: string): Promise<Reading<Playable>> {
    return this.#inTurn(async () => {
      const table = await this.#tableHere(id);
      const found = await this.#store.load(id);
      if (found.value && isSecret(found.value))
        return refused('It is being played with friends, so its cards stay hidden until it ends.');
      if (table && !table.loss) {
        table.markAssisted('peek');
        return { value: table.playable, problems: [] };
      }
      // Only a game that has yet to be marked is taken from a window that is playing it.
      if (!found.value || isFinished(found.value) || found.value.assisted) return found;
      const { value: saved, problems } = await this.#store.takeUp(id);
      saved?.update(withHelp(saved.playable, 'peek'));
      await saved?.saving;
      return { value: saved?.playable, problems };
    });
  }

  /** The game that was last started or resumed in this window; failing that, started in any. */
  async lastGame(): Promise<Playable | undefined> {
    if (this.#last) return this.#last.playable;
    const id = this.#host.kept.get(LAST_GAME);
    return (
      (id === undefined ? undefined : (await this.#store.load(id)).value) ?? this.#store.latest()
    );
  }

  /** The table here that has, or has lost, a game. */
  tableWith(id: string): Table | undefined {
    return this.tables.find(({ saved }) => saved.gameId === gameIdOf(id));
  }

  /** Stops a table's game, which stays saved. */
  close(table: Table): void {
    table.close();
    this.#tables.delete(table);
  }

  async #tableOf(id: string): Promise<Reading<Table>> {
    const table = await this.#tableHere(id);
    if (table && !table.loss) return { value: table, problems: [] };
    const found = await this.#store.load(id);
    if (!found.value || !this.#host.mayPlay(found.value)) return { problems: found.problems };
    const { value: saved, problems } = await this.#store.takeUp(id);
    if (!saved) return { problems };
    if (!table || !this.#tables.has(table)) return { value: this.#setUp(saved), problems };
    table.goOnWith(saved);
    return { value: table, problems };
  }

  async #tableHere(id: string): Promise<Table | undefined> {
    await this.tableWith(id)?.saved.checkOwner();
    return this.tableWith(id);
  }

  #setUp(saved: SavedGame): Table {
    const table = new Table(saved, {
      speed: this.#host.speed(),
      platform: this.#host.platform,
      botSetup: () => this.#host.botSetupFor(saved.playable),
      keep: (playable) => this.#keep(playable),
      saves: () => this.#store.list(),
    });
    this.#tables.add(table);
    return table;
  }

  #keep(playable: Playable): SavedGame {
    const hasHelp = playable.game.setup.startsAssisted(playable.state);
    const saved = this.#store.start(hasHelp ? withHelp(playable, 'settings') : playable);
    this.#rememberAsLast(saved);
    return saved;
  }

  #rememberAsLast(saved: Pick<SavedGame, 'playable' | 'gameId'>): void {
    if (saved.playable.friends) return;
    this.#last = saved;
    this.#host.kept.set(LAST_GAME, saved.gameId);
  }

  /** One at a time, so that two panels or two clicks for one game find the same table. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }
}
