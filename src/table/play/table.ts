import {
  humanSeats,
  playersOf,
  startMatch,
  withMove,
  type Game,
  type UndoRequest,
} from '../../engine/play/game.ts';
import type { GameSeat } from '../../engine/play/rules.ts';
import { freshSeedFor, secretSeed } from '../../platform/crypto.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Speed } from '../../protocol/snapshot.ts';
import { Lineup } from '../../runner/lineup.ts';
import type { BotSetup } from '../../runner/runtime.ts';
import {
  isFinished,
  redealOf,
  rerunOf,
  takenBack,
  withHelp,
  type Assistance,
  type Playable,
} from '../../store/playable.ts';
import { atLevel, isRated, ratingNewsOf, type RatingNews } from '../../store/ratings.ts';
import { summaryOf } from '../../store/save.ts';
import type { Loss, SavedGame } from '../../store/savedGame.ts';
import type { Listed } from '../../store/store.ts';
import { presenterOf } from '../games/index.ts';
import type { Presenter } from '../presenter.ts';
import { Comparisons } from './comparisons.ts';
import { Driver, type Course } from './driver.ts';
import { Help } from './help.ts';

/** What a table is handed. */
export interface TableHost {
  readonly speed: Speed;
  readonly platform: Platform;
  /** How to run users' bots. It is asked each time that the players take their seats. */
  botSetup(): BotSetup;
  /** Starts to keep the next game at this table. */
  keep(playable: Playable): SavedGame;
  /** The saved games, from which ratings are worked out. */
  saves(): Promise<readonly Listed[]>;
}

/** A game being played at a human pace. It is the one authority; pages only watch it and ask. */
export class Table {
  readonly presenter: Presenter;
  readonly game: Game;
  readonly driver: Driver;
  readonly help: Help;
  readonly comparisons: Comparisons;
  readonly #host: TableHost;
  readonly #listeners = new Set<() => void>();
  #saved: SavedGame;
  #undoRequest: UndoRequest | undefined;
  #undoNumber = 0;
  #undoneAt: number | undefined;
  /** The types of the computer players who have people's cards for now, by seat. */
  #standIns: ReadonlyMap<GameSeat, string> = new Map();
  #hasStarted = false;
  #isOver = false;
  #ratingNews: RatingNews | undefined;

  constructor(saved: SavedGame, host: TableHost) {
    this.#host = host;
    this.game = saved.playable.game;
    this.presenter = presenterOf(this.game);
    this.driver = new Driver(this.presenter, host.speed, () => this.#announce());
    this.#saved = saved;
    this.help = new Help(this.presenter, () => this.#saved, host.platform);
    this.comparisons = new Comparisons(host.platform, () => this.#announce());
    this.#sitDown(saved);
  }

  /** The game at this table, which changes when another is started here. */
  get saved(): Pick<SavedGame, 'gameId' | 'saveId' | 'playable' | 'checkOwner'> {
    return this.#saved;
  }

  /** The game as it stands. */
  get playable(): Playable {
    return this.#saved.playable;
  }

  /** Set once another window has taken the game over or deleted it. Play has then stopped. */
  get loss(): Loss | undefined {
    return this.#saved.loss;
  }

  /** Whether the last thing to happen was that a move was taken back. */
  get followsUndo(): boolean {
    return this.#undoneAt === this.driver.turn;
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  /** Set once the game has been played out. */
  get ratingNews(): RatingNews | undefined {
    return this.#ratingNews;
  }

  /** Whether help would now keep the game out of the rating. */
  get isRatingAtStake(): boolean {
    return !this.loss && !isFinished(this.playable) && isRated(summaryOf(this.playable));
  }

  /** The humans who have yet to agree to take a move back, while that is asked for. */
  get undoWaitsFor(): readonly GameSeat[] | undefined {
    return this.#undoRequest?.waitingFor;
  }

  /** Rises with each request to take a move back. */
  get undoNumber(): number {
    return this.#undoNumber;
  }

  /** The humans at each of the host's own pages. Where hands are open, each has a page to themselves. */
  get seatsByPage(): GameSeat[][] {
    const humans = humanSeats(this.game, this.playable.state);
    return this.game.setup.hasOpenHands && humans.length > 1
      ? humans.map((seat) => [seat])
      : [humans];
  }

  /** Calls a listener after every change that a page shows, until the function that it gives is called. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Sets play going, if it is not. It waits for a page, so that nobody misses the first moves. */
  start(): void {
    if (!this.#hasStarted && !this.loss) void this.#run();
  }

  /** Notes that a human has had help. */
  markAssisted(help: Assistance): void {
    this.#saved.update(withHelp(this.playable, help));
  }

  /** Makes a human's move, or returns the reason why not. */
  move(seat: GameSeat | null, answer: unknown): string | undefined {
    if (this.#isOver) return 'The game is over.';
    const refusal = this.driver.move(seat, answer);
    if (refusal === undefined) this.#undoRequest = undefined;
    return refusal;
  }

  /** Starts another game with the same settings. New cards are played at the level that the last game's end named. */
  playAgain(cards: 'same' | 'new'): void {
    const { friends } = this.playable;
    const seed = friends ? secretSeed() : freshSeedFor(this.playable);
    const dealt = cards === 'same' ? rerunOf(this.playable) : redealOf(this.playable, seed);
    const level = cards === 'new' && this.#ratingNews?.nextLevel;
    const next = { ...(level ? atLevel(dealt, level) : dealt), friends };
    // Help that is switched on stays on only where that costs no rating.
    const isToBeRated =
      cards === 'new' && isRated(summaryOf({ ...next, ...startMatch(this.game, next.state) }));
    this.goOnWith(this.#host.keep(isToBeRated ? next : this.help.carriedInto(next)));
  }

  /** Gives a hosted game its players and its friends' names, by seat. */
  reseat(players: readonly string[], friends = this.playable.friends): void {
    const { game, playable } = this;
    const isSame =
      JSON.stringify([players, friends]) ===
      JSON.stringify([playersOf(game, playable.state), playable.friends]);
    if (isSame || isFinished(playable)) return;
    this.#saved.update({
      ...playable,
      friends,
      state: game.setup.reseat(playable.state, players, friends),
    });
    if (this.#hasStarted) this.#restart({ showsSummary: this.driver.isAtSummary });
  }

  /** Has computer players of some types play for the people in some seats, and for no others. */
  setStandIns(standIns: ReadonlyMap<GameSeat, string>): void {
    if (String([...standIns]) === String([...this.#standIns])) return;
    this.#standIns = standIns;
    if (this.#hasStarted && !this.#isOver) this.#restart({ showsSummary: this.driver.isAtSummary });
  }

  /** Asks the player that stopped the game for its move once more. */
  tryAgain(): void {
    if (!this.playable.stopped) return;
    this.#saved.update({ ...this.playable, stopped: undefined });
    this.#restart();
  }

  /** Plays a game of the same kind and the same players, in place of the one here. */
  goOnWith(saved: SavedGame): void {
    this.#sitDown(saved);
    this.#restart();
  }

  /** Asks to go back to an earlier state, and does so once nobody has yet to agree. One request is heard at a time. */
  askToUndo(request: UndoRequest): void {
    if (this.#undoRequest) return;
    this.#undoNumber++;
    this.#undoIfAgreed(request);
  }

  #undoIfAgreed(request: UndoRequest): void {
    const waitingFor = request.waitingFor.filter((seat) => !this.#standIns.has(seat));
    this.#undoRequest = { ...request, waitingFor };
    if (waitingFor.length > 0) return this.#announce();
    const earlier = takenBack(this.playable, request.to);
    // A finished game stays as it was, and play goes on in a new one.
    if (isFinished(this.playable)) this.#sitDown(this.#host.keep(earlier));
    else this.#saved.update(earlier);
    this.#restart({ isUndo: true });
  }

  /** A human agrees to take the move back. */
  agreeToUndo(seat: GameSeat): void {
    if (!this.#undoRequest) return;
    const waitingFor = this.#undoRequest.waitingFor.filter((other) => other !== seat);
    this.#undoIfAgreed({ ...this.#undoRequest, waitingFor });
  }

  /** Any human may turn the request down. */
  declineUndo(): void {
    this.#undoRequest = undefined;
    this.#announce();
  }

  setSpeed(speed: Speed): void {
    this.driver.pacer.setSpeed(speed);
    this.#announce();
  }

  setPaused(isPaused: boolean): void {
    this.driver.pacer.setPaused(isPaused);
    this.#savePause();
  }

  step(): void {
    this.driver.pacer.step();
    this.#savePause();
  }

  /** Stops the game where it stands. */
  close(): void {
    this.#listeners.clear();
    this.comparisons.stop();
    this.#stop();
  }

  #sitDown(saved: SavedGame): void {
    this.#saved.onLoss = undefined;
    this.#saved = saved;
    this.driver.pacer.setPaused(saved.playable.isPaused === true);
    this.help.switchAsSaved();
    saved.onLoss = () => {
      this.#stop();
      this.#announce();
    };
  }

  #savePause(): void {
    this.#saved.update({ ...this.playable, isPaused: this.driver.pacer.isPaused });
    this.#announce();
  }

  #restart({ isUndo = false, showsSummary = true } = {}): void {
    this.#stop();
    if (isUndo) this.#undoneAt = this.driver.turn;
    void this.#run(showsSummary && !isUndo);
  }

  #stop(): void {
    this.driver.stop();
    this.help.stop();
    this.#undoRequest = undefined;
    this.#isOver = false;
    this.#ratingNews = undefined;
  }

  async #run(showsSummary = true): Promise<void> {
    this.#hasStarted = true;
    const { game, driver } = this;
    const { signal } = driver;
    const { state: from } = this.playable;
    const lineup = new Lineup(game, { ...this.#host.botSetup(), platform: this.#host.platform });
    signal.addEventListener('abort', () => lineup.stop());
    const course: Course = {
      computerAt: (seat) => {
        const type = this.#standIns.get(seat) ?? game.occupant(from, seat).type;
        return type === 'human' ? undefined : (place) => lineup.seat(seat, type)(place);
      },
      thinkingTime: from.settings.thinkingTime,
      listenerAt: (seat) => this.help.follow(seat),
      holdsSummaries: humanSeats(game, from).some((seat) => !this.#standIns.has(seat)),
      // Play is thus never more than one move ahead of its save.
      ready: () => this.#saved.saving,
      onMove: (state, note) => this.#saved.update(withMove(game, this.playable, state, note)),
    };
    if (!this.playable.stopped) {
      const { stopped } = await driver.play(from, course, showsSummary);
      if (stopped && !signal.aborted) this.#saved.update({ ...this.playable, stopped });
    }
    await this.#saved.saving;
    const news = isFinished(this.playable)
      ? await ratingNewsOf(this.#saved, () => this.#host.saves())
      : undefined;
    if (signal.aborted) return;
    this.#ratingNews = news;
    this.#isOver = true;
    this.#announce();
    await lineup.finish();
  }

  #announce(): void {
    for (const listener of this.#listeners) listener();
  }
}
