import { definitionOf } from '../../engine/games.ts';
import { humanSeats } from '../../engine/play/game.ts';
import type { GameSeat, GameState } from '../../engine/play/rules.ts';
import type { Platform } from '../../platform/platform.ts';
import type { GameTasks } from '../../runner/gameTasks.ts';
import { TaskThread } from '../../runner/taskThread.ts';
import { withHelp, type Playable } from '../../store/playable.ts';
import type { SavedGame } from '../../store/savedGame.ts';
import { onScreen } from '../games/index.ts';
import type { Presenter, SeatHelp } from '../presenter.ts';

/** The help that the humans at a table have asked for. Asking marks the game; showing only reads. */
export class Help {
  readonly #presenter: Presenter;
  readonly #saved: () => SavedGame;
  /** It is not the NPCs' thread, and starts only when it is used. */
  readonly #thread: TaskThread<GameTasks>;
  readonly #bySeat = new Map<GameSeat, SeatHelp>();
  #helped = new Set<GameSeat>();
  #advice: { readonly state: GameState; value?: unknown } | undefined;

  /** `saved` gives the game that is at the table now. */
  constructor(presenter: Presenter, saved: () => SavedGame, platform: Platform) {
    this.#presenter = presenter;
    this.#saved = saved;
    this.#thread = new TaskThread(platform);
  }

  /** Whether the game has advice for one move, besides the help that is switched on. */
  get hasAdvice(): boolean {
    return definitionOf(this.#presenter.game.id).advise !== undefined;
  }

  /** The advice for the next move, once it has been asked for and worked out. */
  get advice(): unknown {
    const isCurrent = this.#advice?.state === this.#saved().playable.state;
    return isCurrent ? (this.#advice?.value ?? null) : null;
  }

  /** A seat's notebook or hints, while they are switched on. */
  shownTo(seat: GameSeat, selected: string | null): unknown {
    const { state } = this.#saved().playable;
    return this.#helped.has(seat) ? (this.#bySeat.get(seat)?.show(state, selected) ?? null) : null;
  }

  /** Starts a human's help afresh, and gives the function by which it hears the game from its start. */
  follow(seat: GameSeat): (event: unknown) => void {
    const help = this.#presenter.switchedHelp.forSeat(seat, this.#saved().playable.state);
    this.#bySeat.set(seat, help);
    return (event) => help.observe?.(event);
  }

  /** Sets each seat's switch as its game has it. */
  switchAsSaved(): void {
    const { game, state, helpedSeats } = this.#saved().playable;
    const startsOn = (seat: GameSeat): boolean =>
      this.#presenter.switchedHelp.startsOn(state, seat);
    this.#helped = new Set(helpedSeats ?? humanSeats(game, state).filter(startsOn));
  }

  /** Switches a seat's notebook or hints on or off. */
  toggle(seat: GameSeat): void {
    if (!this.#helped.delete(seat)) this.#helped.add(seat);
    this.#saved().update(this.carriedInto(this.#saved().playable));
  }

  /** A game with the switches as they stand, and so assisted if any is on. */
  carriedInto(playable: Playable): Playable {
    const switched = { ...playable, helpedSeats: [...this.#helped] };
    return this.#helped.size > 0
      ? withHelp(switched, this.#presenter.switchedHelp.assistance)
      : switched;
  }

  /** Works out advice for the next move, unless it has been asked for already. */
  async askForAdvice(): Promise<void> {
    const saved = this.#saved();
    const { state } = saved.playable;
    if (!this.hasAdvice || this.#advice?.state === state) return;
    const advice: { state: GameState; value?: unknown } = (this.#advice = { state });
    try {
      advice.value = await this.#thread.run('advise', {
        game: this.#presenter.game.id,
        state: onScreen(saved.playable),
      });
    } catch (error) {
      if (this.#advice === advice) this.#advice = undefined;
      throw error;
    }
    if (saved.playable.state === state) saved.update(withHelp(saved.playable, 'hint'));
  }

  /** Ends any work on advice. */
  stop(): void {
    this.#thread.stop();
  }
}
