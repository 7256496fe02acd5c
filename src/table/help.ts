import { humanSeats, type GameTypes } from '../engine/game.ts';
import type { Advice, Aid } from '../protocol/messages.ts';
import { EngineWorker } from '../runner/engineWorker.ts';
import type { Runtime } from '../runner/runtime.ts';
import { withHelp, type Playable } from '../store/playable.ts';
import type { SavedGame } from '../store/savedGame.ts';
import type { Presenter } from './presenter.ts';

/** The help that the humans at a table have asked for. Asking marks the game; showing only reads. */
export class Help<T extends GameTypes> {
  readonly #presenter: Presenter<T>;
  readonly #saved: () => SavedGame<T>;
  readonly #runtime: () => Runtime;
  /** It is not the NPCs' worker, and starts only when it is used. */
  #worker: EngineWorker | undefined;
  #helped = new Set<T['seat']>();
  #advice: { readonly state: T['state']; value?: Advice } | undefined;

  /** `saved` gives the game that is at the table now. */
  constructor(presenter: Presenter<T>, saved: () => SavedGame<T>, runtime: () => Runtime) {
    this.#presenter = presenter;
    this.#saved = saved;
    this.#runtime = runtime;
  }

  /** The advice for the next move, once it has been asked for and worked out. */
  get advice(): Advice | null {
    const isCurrent = this.#advice?.state === this.#saved().playable.state;
    return isCurrent ? (this.#advice?.value ?? null) : null;
  }

  /** A seat's notebook or hints, while they are switched on. */
  aidFor(seat: T['seat'], selected: string | null): Aid | null {
    const { state } = this.#saved().playable;
    return this.#helped.has(seat) ? this.#presenter.aid.show(state, seat, selected) : null;
  }

  /** Sets each seat's switch as its game has it. */
  switchAsSaved(): void {
    const { game, state, helpedSeats } = this.#saved().playable;
    const startsOn = (seat: T['seat']): boolean => this.#presenter.aid.startsOn(state, seat);
    this.#helped = new Set(helpedSeats ?? humanSeats(game, state).filter(startsOn));
  }

  /** Switches a seat's notebook or hints on or off. */
  toggle(seat: T['seat']): void {
    if (!this.#helped.delete(seat)) this.#helped.add(seat);
    this.#saved().update(this.carriedInto(this.#saved().playable));
  }

  /** A game with the switches as they stand, and so assisted if any is on. */
  carriedInto(playable: Playable<T>): Playable<T> {
    const switched = { ...playable, helpedSeats: [...this.#helped] };
    return this.#helped.size > 0 ? withHelp(switched, this.#presenter.aid.assistance) : switched;
  }

  /** Works out advice for the next move, unless it has been asked for already. */
  async askForAdvice(): Promise<void> {
    const saved = this.#saved();
    const { state } = saved.playable;
    if (!this.#presenter.advise || this.#advice?.state === state) return;
    const advice: { state: T['state']; value?: Advice } = (this.#advice = { state });
    try {
      this.#worker ??= new EngineWorker(this.#runtime().programs);
      advice.value = await this.#presenter.advise(this.#worker, state);
    } catch (error) {
      if (this.#advice === advice) this.#advice = undefined;
      throw error;
    }
    if (saved.playable.state === state) saved.update(withHelp(saved.playable, 'hint'));
  }

  /** Ends any work on advice. */
  stop(): void {
    this.#worker?.stop();
  }
}
