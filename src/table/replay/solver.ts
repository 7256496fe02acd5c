import { nameOfSide } from '../../engine/play/game.ts';
import type { MoveValues } from '../../engine/play/hindsight.ts';
import { sidesOf, type GameState } from '../../engine/play/rules.ts';
import { messageOf } from '../../engine/words.ts';
import type { Platform } from '../../platform/platform.ts';
import type { ShownHindsight } from '../../protocol/replay.ts';
import type { GameTasks } from '../../runner/gameTasks.ts';
import { Cancelled, TaskThread } from '../../runner/taskThread.ts';
import type { Presenter } from '../presenter.ts';

const NO_MOVES: MoveValues = { moves: [], isExact: true };
/** In milliseconds. Most positions are solved sooner than a new thread could start. */
const PATIENCE = 500;

/** Solves a replay with every hand open, for as long as its switch is on. */
export class ReplaySolver {
  readonly #game: string;
  /** The position on show has a thread of its own, so that it never waits for the whole game. */
  readonly #threads: Record<'position' | 'game', TaskThread<GameTasks>>;
  readonly #onProgress: () => void;
  readonly #values = new WeakMap<GameState, MoveValues>();
  #shown: Omit<ShownHindsight, 'values' | 'triedMoves'>;
  #isStopped = false;
  #solving: GameState | undefined;
  #givingUp: ReturnType<typeof setTimeout> | undefined;

  constructor(
    presenter: Presenter,
    history: readonly GameState[],
    platform: Platform,
    onProgress: () => void,
  ) {
    const { game } = presenter;
    const at = (move: number): GameState => history[move] as GameState;
    this.#game = game.id;
    this.#threads = { position: new TaskThread(platform), game: new TaskThread(platform) };
    this.#onProgress = onProgress;
    this.#shown = {
      swings: [],
      outlooks: [],
      isComplete: false,
      progress: 0,
      sideNames: sidesOf(game, at(0)).map(([seat]) => nameOfSide({ game, state: at(0) }, seat)),
    };
    this.#threads.game
      .run('swings', { game: game.id, state: at(history.length - 1) }, (found) => {
        if ('bySide' in found) {
          // There is one for every move, so they wait to be drawn with the next swing.
          const outlooks = [...this.#shown.outlooks, found].sort((a, b) => a.move - b.move);
          this.#shown = { ...this.#shown, outlooks };
          return;
        }
        const { move, loss } = found;
        const text = presenter.describeSwing?.(at(move), at(move + 1), loss) ?? '';
        this.#update({ swings: [...this.#shown.swings, { move, text }] });
      })
      .then(() => this.#update({ isComplete: true }), this.#fail)
      .finally(() => this.#threads.game.stop());
  }

  /** What is known at a position, which has values if a move can be tried there. It starts to solve it. */
  at(state: GameState | undefined): Omit<ShownHindsight, 'triedMoves'> {
    const values = state ? this.#values.get(state) : NO_MOVES;
    if (state && !values && this.#shown.failure === undefined) {
      if (!this.#solving) void this.#solve(state);
      else if (this.#solving !== state)
        this.#givingUp ??= setTimeout(() => this.#threads.position.stop(), PATIENCE);
    }
    return { ...this.#shown, values: values ?? null };
  }

  stop(): void {
    this.#isStopped = true;
    for (const thread of Object.values(this.#threads)) thread.stop();
  }

  // One at a time: positions that were only stepped past are never solved.
  async #solve(state: GameState): Promise<void> {
    this.#solving = state;
    await this.#threads.position
      .run('solve', { game: this.#game, state }, (progress) => this.#update({ progress }))
      .then((values) => this.#values.set(state, values ?? NO_MOVES), this.#fail);
    clearTimeout(this.#givingUp);
    this.#solving = this.#givingUp = undefined;
    if (!this.#isStopped) this.#update({ progress: 0 });
  }

  #update(change: Partial<ShownHindsight>): void {
    this.#shown = { ...this.#shown, ...change };
    this.#onProgress();
  }

  readonly #fail = (error: unknown): void => {
    if (!(error instanceof Cancelled)) this.#update({ failure: messageOf(error) });
  };
}
