import type { GameTypes } from '../engine/play/game.ts';
import { costliestFirst } from '../engine/ranking.ts';
import { messageOf } from '../engine/words.ts';
import type { Platform } from '../platform/platform.ts';
import type { ReviewedMove, Review } from '../protocol/replay.ts';
import type { GameTasks } from '../runner/gameTasks.ts';
import { Cancelled, TaskThread } from '../runner/taskThread.ts';
import type { Presenter } from './presenter.ts';
import { scoreChanges } from './scoreChanges.ts';

const MOST_MISTAKES_LISTED = 10;

/** Reviews one seat of a recorded game at a time, in a thread. */
export class Reviewer<T extends GameTypes> {
  readonly #presenter: Presenter<T>;
  readonly #history: readonly T['state'][];
  readonly #thread: TaskThread<GameTasks>;
  readonly #onProgress: () => void;
  #review: Review | null = null;

  constructor(
    presenter: Presenter<T>,
    history: readonly T['state'][],
    platform: Platform,
    onProgress: () => void,
  ) {
    this.#presenter = presenter;
    this.#history = history;
    this.#thread = new TaskThread(platform);
    this.#onProgress = onProgress;
  }

  /** The review so far, if one has been started. */
  get review(): Review | null {
    return this.#review;
  }

  /** Starts on the seat at a place, in place of any review under way. */
  start(place: number): void {
    this.cancel();
    const { game } = this.#presenter;
    const seat = game.seats[place] as T['seat'];
    this.#review = {
      seat: place,
      valued: 0,
      decisions: this.#history.slice(0, -1).filter((state) => game.seatToMove(state) === seat)
        .length,
      mistakes: [],
      offRule: this.#offRuleMoves(),
      scores: scoreChanges(game, this.#history),
    };
    const end = this.#history.at(-1) as T['state'];
    this.#thread
      .run('review', { game: game.id, state: end, seat }, (decision) =>
        this.#add(this.#presenter.describeDecision(decision)),
      )
      .then(
        () => this.#thread.stop(),
        (error: unknown) => this.#fail(error),
      );
  }

  /** Drops the review, finished or not. */
  cancel(): void {
    this.#thread.stop();
    this.#review = null;
  }

  #add(reviewed: ReviewedMove): void {
    if (!this.#review) return;
    const mistakes = [...this.#review.mistakes, ...(reviewed.isMistake ? [reviewed] : [])];
    this.#review = {
      ...this.#review,
      valued: this.#review.valued + 1,
      mistakes: mistakes.sort(costliestFirst).slice(0, MOST_MISTAKES_LISTED),
    };
    this.#onProgress();
  }

  #fail(error: unknown): void {
    if (error instanceof Cancelled || !this.#review) return;
    this.#thread.stop();
    this.#review = { ...this.#review, failure: messageOf(error) };
    this.#onProgress();
  }

  #offRuleMoves(): Review['offRule'] {
    return this.#history.slice(1).flatMap((after, move) => {
      const text = this.#presenter.describeBreach?.(this.#history[move] as T['state'], after);
      return text === undefined ? [] : [{ move, text }];
    });
  }
}
