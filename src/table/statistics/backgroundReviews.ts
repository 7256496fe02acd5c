import { definitionOf } from '../../engine/games.ts';
import { humanSeats } from '../../engine/play/game.ts';
import { accuracyOf, isSameMove, type Judgement } from '../../engine/play/judgement.ts';
import type { Platform } from '../../platform/platform.ts';
import type { GameTasks } from '../../runner/gameTasks.ts';
import { TaskThread } from '../../runner/taskThread.ts';
import { gameIdOf } from '../../store/ids.ts';
import { countedGames } from '../../store/statistics.ts';
import type { GameStore } from '../../store/store.ts';
import { worstFirst } from '../replay/mistakes.ts';
import { onScreen } from '../games/index.ts';

// These keep the work that nobody asked for to a minute or so.
const LATEST_GAMES = 20;
const MOST_MOVES = 1000;

const MOST_MISTAKES_KEPT = 20;

/** Reviews the latest finished games, one at a time in a thread, for the statistics and for practice. */
export class BackgroundReviews {
  readonly #store: Pick<GameStore, 'list' | 'load' | 'reviews'>;
  readonly #thread: TaskThread<GameTasks>;
  /** So that a game whose review fails is not tried again and again. */
  readonly #tried = new Set<string>();
  #queue = Promise.resolve();
  #isStopped = false;

  constructor(store: Pick<GameStore, 'list' | 'load' | 'reviews'>, platform: Platform) {
    this.#store = store;
    this.#thread = new TaskThread(platform);
  }

  /** Reviews those of the latest games that have no review yet. It never rejects. */
  catchUp(): Promise<void> {
    return (this.#queue = this.#queue.then(async () => {
      for (const { id } of countedGames(await this.#store.list()).slice(0, LATEST_GAMES))
        await this.#review(id).catch(() => undefined);
      this.#thread.stop();
    }));
  }

  dispose(): void {
    this.#isStopped = true;
    this.#thread.stop();
  }

  async #review(id: string): Promise<void> {
    const gameId = gameIdOf(id);
    if (this.#tried.has(gameId)) return;
    this.#tried.add(gameId);
    if (await this.#store.reviews.of(gameId)) return;
    const { value: saved } = await this.#store.load(id);
    if (!saved || this.#isStopped) return;
    const { game, state, fromMove = 0 } = saved;
    const [seat] = humanSeats(game, state);
    if (seat === undefined || game.moves(state).length > MOST_MOVES) return;

    const all: Judgement[] = [];
    await this.#thread.run('review', { game: game.id, state: onScreen(saved), seat }, (decision) =>
      all.push(definitionOf(game.id).judgementOf(decision)),
    );
    // Earlier moves belong to the game that this one was played on from, and may be another's.
    const judgements = all.filter(({ move }) => move >= fromMove);
    const mistakes = judgements
      .filter(({ mistake }) => mistake)
      .sort(worstFirst)
      .slice(0, MOST_MISTAKES_KEPT)
      .map(withFewOptions);
    const accuracy = accuracyOf(judgements);
    await this.#store.reviews.keep({ gameId, game: game.id, accuracy, mistakes });
  }
}

/** A large grid has thousands of moves. */
function withFewOptions(judgement: Judgement): Judgement {
  const options = judgement.options.filter(
    ({ move, isGood }) => isGood || isSameMove(move, judgement.played),
  );
  return { ...judgement, options };
}
