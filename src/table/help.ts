import type { GameTypes } from '../engine/game.ts';
import type { Advice, Aid } from '../protocol/messages.ts';
import type { Table } from './table.ts';

/** The help that the humans at one page have asked for. Each seat's is shown to that seat alone. */
export class Help<T extends GameTypes> {
  readonly #table: Table<T>;
  readonly #aided: Set<T['seat']>;
  #advice: { readonly turn: number; value?: Advice } | undefined;

  constructor(table: Table<T>, seats: readonly T['seat'][]) {
    this.#table = table;
    this.#aided = new Set(
      seats.filter((seat) => table.presenter.aid.startsOn(table.match.state, seat)),
    );
  }

  /** Switches a seat's aid on or off. */
  toggleAid(seat: T['seat']): void {
    if (!this.#aided.delete(seat)) this.#aided.add(seat);
  }

  /** Works out advice for the move that the table is waiting for, unless it has been asked for already. */
  async askForAdvice(): Promise<void> {
    const { presenter, worker, match, turn } = this.#table;
    if (!presenter.advise || this.#advice?.turn === turn) return;
    const advice: { turn: number; value?: Advice } = (this.#advice = { turn });
    advice.value = await presenter.advise(worker, match.state);
  }

  /** The help to show a seat now. Showing any makes the game an assisted one. */
  show(
    seat: T['seat'] | null,
    selected: string | null,
  ): { aid: Aid | null; advice: Advice | null } {
    const { presenter, match, turn, awaitedSeat } = this.#table;
    const aid =
      seat !== null && this.#aided.has(seat)
        ? presenter.aid.show(match.state, seat, selected)
        : null;
    const isAdvised = seat !== null && seat === awaitedSeat && this.#advice?.turn === turn;
    const advice = isAdvised ? (this.#advice?.value ?? null) : null;
    if (aid || advice) this.#table.markAssisted();
    return { aid, advice };
  }
}
