import type { GameTypes } from '../engine/game.ts';
import {
  readPageMessage,
  type Snapshot,
  type Speed,
  type ToHost,
  type ToPage,
} from '../protocol/messages.ts';
import type { Table } from './table.ts';

/** The surroundings of a page. */
export interface PageHost {
  post(message: ToPage): void;
  rememberSpeed(speed: Speed): void;
}

/** One page's place at a table: it decides what the page is sent, and what it may ask. */
export class Viewpoint<T extends GameTypes> {
  readonly #table: Table<T>;
  readonly #seats: readonly T['seat'][];
  readonly #host: PageHost;
  /** The seats that have their aid switched on. */
  readonly #aided: Set<T['seat']>;
  #uncovered: T['seat'] | null = null;
  #selected: string | null = null;

  /** `seats` are the humans at this page. With two or more, a curtain falls between their turns. */
  constructor(table: Table<T>, seats: readonly T['seat'][], host: PageHost) {
    this.#table = table;
    this.#seats = seats;
    this.#host = host;
    this.#aided = new Set(
      seats.filter((seat) => table.presenter.aid?.startsOn(table.match.state, seat)),
    );
    table.onChange(() => {
      const isStillTheirTurn = table.game.seatToMove(table.match.state) === this.#uncovered;
      if (!isStillTheirTurn) this.#uncovered = null;
      if (table.isOver) this.#selected = null;
      this.#draw();
    });
  }

  /** Acts on a message from the page. One that is malformed, late or not its to send does nothing. */
  receive(raw: unknown): void {
    const message = readPageMessage(raw);
    if (!message || ('turn' in message && message.turn !== this.#table.turn)) return;
    this.#act(message);
  }

  #act(message: ToHost): void {
    const table = this.#table;
    switch (message.type) {
      case 'ready':
        table.start();
        this.#draw();
        break;
      case 'move': {
        const reason = table.move(this.#viewer, message.move);
        if (reason === undefined) this.#selected = null;
        else this.#host.post({ type: 'refusal', reason });
        break;
      }
      case 'uncover':
        this.#uncovered = this.#curtainFor ?? this.#uncovered;
        this.#draw();
        break;
      case 'select':
        this.#selected = message.card;
        if (this.#aidedSeat !== null) this.#draw();
        break;
      case 'toggleAid':
        if (this.#viewer !== null && !this.#aided.delete(this.#viewer))
          this.#aided.add(this.#viewer);
        this.#draw();
        break;
      case 'speed':
        table.setSpeed(message.speed);
        this.#host.rememberSpeed(message.speed);
        break;
      case 'pause':
        if (this.#isWatching) table.setPaused(message.isPaused);
        break;
      case 'step':
        if (this.#isWatching) table.step();
        break;
      case 'playAgain':
        if (table.isOver) table.playAgain(message.cards);
        break;
      default:
        break;
    }
  }

  get #isWatching(): boolean {
    return this.#seats.length === 0;
  }

  get #viewer(): T['seat'] | null {
    return this.#seats.length === 1 ? (this.#seats[0] ?? null) : this.#uncovered;
  }

  get #aidedSeat(): T['seat'] | null {
    return this.#viewer !== null && this.#aided.has(this.#viewer) ? this.#viewer : null;
  }

  get #curtainFor(): T['seat'] | null {
    const seat = this.#table.awaitedSeat;
    return seat !== null && seat !== this.#viewer && this.#seats.includes(seat) ? seat : null;
  }

  #draw(): void {
    if (this.#aidedSeat !== null) this.#table.markAssisted();
    this.#host.post({ type: 'snapshot', snapshot: this.#snapshot() });
  }

  #snapshot(): Snapshot {
    const { gameId, turn, pace, isOver, isLingering, awaitedSeat, match, presenter } = this.#table;
    const viewer = this.#viewer;
    const aidedSeat = this.#aidedSeat;
    return {
      gameId,
      seed: match.state.settings.seed,
      turn,
      speed: pace.speed,
      isWatching: this.#isWatching,
      isPaused: pace.isPaused,
      isOver,
      stopReason: match.stopped?.reason ?? null,
      selected: this.#selected,
      aid:
        aidedSeat === null
          ? null
          : (presenter.aid?.show(match.state, aidedSeat, this.#selected) ?? null),
      board: presenter.board({
        state: match.state,
        isLingering,
        isOver,
        viewer,
        mayMove: viewer !== null && viewer === awaitedSeat,
        curtainFor: this.#curtainFor,
      }),
    };
  }
}
