import { definitionOf } from '../../engine/games.ts';
import { nameOfSide, playersOf, type GameInPlay } from '../../engine/play/game.ts';
import type { Judgement } from '../../engine/play/judgement.ts';
import type { NotedMove } from '../../engine/play/player.ts';
import { isBot } from '../../engine/play/playerTypes.ts';
import { historyOf, sideOf, type GameSeat, type GameState } from '../../engine/play/rules.ts';
import { does, whose } from '../../engine/words.ts';
import type { Platform } from '../../platform/platform.ts';
import type { LessonPlace } from '../../protocol/lesson.ts';
import { readMessage } from '../../protocol/messages.ts';
import {
  FROM_REPLAY,
  verbFor,
  type FromReplay,
  type LineName,
  type PlaceInLine,
  type ToReplay,
} from '../../protocol/replay.ts';
import type { Preferences } from '../../protocol/snapshot.ts';
import { retryOf, withHelp, type Playable } from '../../store/playable.ts';
import { onScreen, presenterOf } from '../games/index.ts';
import type { Presenter } from '../presenter.ts';
import { Reviewer } from './reviewer.ts';
import { ReplaySolver } from './solver.ts';

/** The surroundings of a replay's page. */
interface ReplayHost {
  readonly platform: Platform;
  post(message: ToReplay): void;
  /** The user's preferences, for the page. */
  preferences(): Preferences;
  /** Absent for a friend's page, which can start no game. */
  playOn?(playable: Playable): void;
  learn?(place: LessonPlace): void;
  saveRecord?(shown: Playable): void;
  /** Has the user choose a player, and puts a position to it. It tells them of any failure itself. */
  ask?(state: GameState): Promise<(NotedMove & { player: string }) | undefined>;
}

/** A game to step through. */
export interface Recorded extends Playable {
  /** The same cards as `expert` plays them, to which the page can switch. */
  readonly expertLine?: GameState;
}

/** Where a replay stands, as a reload or a change to its file must leave it. */
export interface ReplayPlace {
  readonly move?: number;
  /** Whether the table is as the next player found it. */
  readonly isCleared?: boolean;
  /** The place of the seat whose view is shown. */
  readonly seat?: number | null;
  /** The place of the seat under review, or null for whichever suits. */
  readonly review?: number | null;
  readonly hindsight?: boolean;
  readonly isExpertLine?: boolean;
}

/** One way in which the cards were played. */
interface Way {
  readonly recorded: Playable;
  /** With the names that the page shows. */
  readonly history: readonly GameState[];
  readonly reviewer: Reviewer;
}

/** A recorded game that a page steps through. It runs no player unless the user asks one. */
export class Replay {
  /** The game as it was played, and any line of `expert`'s. */
  readonly #ways: readonly [own: Way, expert?: Way];
  readonly #presenter: Presenter;
  readonly #host: ReplayHost;
  #way: Way;
  #move = 0;
  /** Whether to show the table as the next player found it, rather than as the last one left it. */
  #isCleared = false;
  #seat: number | null = null;
  #solver: ReplaySolver | undefined;
  /** The states after each move that has been tried from the move on show. */
  #tried: GameState[] = [];
  /** Which of a mistake's lines those moves come from, if they do. */
  #line: LineName | undefined;
  #answer: { readonly state: GameState; readonly text: string } | undefined;
  #isClosed = false;

  constructor({ expertLine, ...played }: Recorded, host: ReplayHost) {
    const { game } = played;
    this.#presenter = presenterOf(game);
    this.#host = host;
    const wayOf = (state: GameState, named: GameState): Way => {
      const history = historyOf(game, named);
      const reviewer = new Reviewer(this.#presenter, history, host.platform, () => this.draw());
      return { recorded: { ...played, state }, history, reviewer };
    };
    const named = onScreen(played);
    this.#way = wayOf(played.state, named);
    this.#ways = [
      this.#way,
      expertLine && wayOf(expertLine, namedLike({ game, state: named }, expertLine)),
    ];
  }

  get place(): ReplayPlace {
    return {
      move: this.#move,
      isCleared: this.#isCleared,
      seat: this.#seat,
      review: this.#reviewer.seat,
      hindsight: this.#solver !== undefined,
      isExpertLine: this.#way !== this.#ways[0],
    };
  }

  /** Goes to a place, and shows it. */
  goTo(place: ReplayPlace): void {
    const {
      move = 0,
      isCleared,
      seat = null,
      review,
      hindsight = false,
      isExpertLine = false,
    } = place;
    this.#act({ type: 'switchLine', isExpertLine });
    this.#act({ type: 'goTo', move, isCleared });
    this.#act({ type: 'viewSeat', seat });
    this.#act({ type: 'hindsight', isOn: hindsight });
    if (review !== undefined) this.#act({ type: 'review', seat: review });
    this.draw();
  }

  /** Acts on a message from the page. */
  receive(raw: unknown): void {
    const message = readMessage(FROM_REPLAY, raw);
    if (message && this.#act(message)) this.draw();
  }

  /** Ends any work under way. */
  close(): void {
    this.#isClosed = true;
    this.#solver?.stop();
    this.#reviewer.cancel();
  }

  /** Sends the page all that it shows. */
  draw(): void {
    const { game } = this.#recorded;
    const state = this.#shownState;
    const isOver = game.seatToMove(state) === null;
    const triedMoves = this.#tried.length;
    // To try a deal's first card, the deal before must be out of the way.
    const isCleared =
      (this.#isCleared && triedMoves === 0) ||
      (this.#mayTry && !this.#presenter.mayCutLingerShort(state));
    const viewed = this.#seat === null || this.#solver ? undefined : game.seats(state)[this.#seat];
    const noteOn = (move: number): string | undefined =>
      triedMoves === 0 ? this.#noteOn(move, viewed) : undefined;
    this.#host.post({
      type: 'snapshot',
      snapshot: {
        ...this.#host.preferences(),
        page: 'replay',
        title: game.title,
        seed: state.settings.seed,
        board: this.#presenter.board({
          state,
          isLingering: !isCleared && this.#presenter.lingerTime(state) > 0,
          isOver,
          viewer: null,
          mayMove: false,
          curtainFor: null,
          seenFrom: viewed,
          openSeats: viewed === undefined ? game.seats(state) : [viewed],
          isRecorded: triedMoves === 0,
          noteOn,
        }),
        replay: {
          move: this.#move,
          moveCount: this.#history.length - 1,
          startsGames: this.#host.playOn !== undefined,
          trickSize: this.#presenter.trickSize(state),
          seatNames: game.seats(state).map((seat) => game.occupant(state, seat).name),
          seat: this.#seat,
          canPlayOn: !isOver && triedMoves === 0,
          isExpertLine: this.#ways[1] ? this.#way === this.#ways[1] : null,
          caption: this.#caption(),
          note: this.#recorded.notes ? (noteOn(this.#move - 1) ?? '') : null,
          answer: this.#answer?.state === state ? this.#answer.text : null,
          review: this.#reviewer.at(this.#move, this.#followed),
          canSolve: this.#canSolve,
          hindsight: this.#solver
            ? { ...this.#solver.at(this.#mayTry ? state : undefined), triedMoves }
            : null,
        },
      },
    });
  }

  /** Acts on a message, and tells whether the page must be drawn again. */
  #act(message: FromReplay): boolean {
    const seats = this.#recorded.game.seats(this.#recorded.state);
    switch (message.type) {
      case 'ready':
        return true;
      case 'goTo':
        this.#move = Math.min(message.move, this.#history.length - 1);
        this.#isCleared = message.isCleared === true;
        this.#tried = [];
        return true;
      case 'stepBy': {
        if (this.#tried.length > 0 && message.moves < 0)
          return this.#tried.splice(message.moves).length > 0;
        if (this.#followed)
          return this.#follow({ ...this.#followed, steps: this.#tried.length + message.moves });
        // It stops at the next multiple of the step, so a step of a trick ends with a trick.
        const move = (Math.floor(this.#move / message.moves) + 1) * message.moves;
        return this.#act({ type: 'goTo', move: Math.max(0, move) });
      }
      case 'switchLine':
        return this.#switchTo(this.#ways[message.isExpertLine ? 1 : 0]);
      case 'viewSeat':
        this.#seat = message.seat !== null && message.seat < seats.length ? message.seat : null;
        return true;
      case 'review': {
        const { game, state } = this.#recorded;
        const firstHuman = Math.max(0, playersOf(game, state).indexOf('human'));
        this.#closeReview();
        this.#reviewer.start(Math.min(message.seat ?? this.#seat ?? firstHuman, seats.length - 1));
        return true;
      }
      case 'closeReview':
        this.#closeReview();
        return true;
      case 'showMistake':
        // Another seat's view would hide the cards to be marked.
        if (this.#seat !== null) this.#seat = this.#reviewer.seat ?? this.#seat;
        return this.#act({ type: 'goTo', move: message.move, isCleared: true });
      case 'followLine':
        return this.#follow(message);
      case 'retry': {
        const mistake = this.#reviewer.mistakeAt(message.move);
        if (mistake) this.#playOn(message.move, this.#reviewer.seat ?? null, mistake);
        return false;
      }
      case 'learn':
        this.#host.learn?.(message.place);
        return false;
      case 'hindsight':
        this.#switchHindsight(message.isOn && this.#canSolve);
        return true;
      case 'tryMove':
        return this.#try(message.move);
      case 'playOn':
        this.#playOn(message.move, message.seat);
        return false;
      case 'ask':
        void this.#ask(this.#shownState);
        return false;
      case 'saveRecord':
        this.#host.saveRecord?.(this.#recorded);
        return false;
      default:
        return false;
    }
  }

  get #recorded(): Playable {
    return this.#way.recorded;
  }

  get #history(): readonly GameState[] {
    return this.#way.history;
  }

  get #reviewer(): Reviewer {
    return this.#way.reviewer;
  }

  get #shownState(): GameState {
    return this.#tried.at(-1) ?? this.#stateAt(this.#move);
  }

  get #followed(): PlaceInLine | null {
    const steps = this.#tried.length;
    return this.#line && steps > 0 ? { line: this.#line, steps } : null;
  }

  get #canSolve(): boolean {
    return definitionOf(this.#recorded.game.id).hindsight !== undefined;
  }

  /** A line that is tried ends with its deal. */
  get #mayTry(): boolean {
    const state = this.#shownState;
    if (!this.#solver || this.#recorded.game.seatToMove(state) === null) return false;
    return this.#tried.length === 0 || this.#presenter.mayCutLingerShort(state);
  }

  /** The move, the view and Hindsight stay as they are. A review is of one line, and closes. */
  #switchTo(way = this.#way): boolean {
    if (way === this.#way) return false;
    const hasHindsight = this.#solver !== undefined;
    this.#closeReview();
    this.#switchHindsight(false);
    this.#way = way;
    this.#switchHindsight(hasHindsight);
    return this.#act({ type: 'goTo', move: this.#move, isCleared: this.#isCleared });
  }

  #switchHindsight(isOn: boolean): void {
    if (isOn) {
      this.#solver ??= new ReplaySolver(this.#presenter, this.#history, this.#host.platform, () =>
        this.draw(),
      );
      return;
    }
    this.#solver?.stop();
    this.#solver = undefined;
    this.#tried = [];
  }

  #try(answer: unknown): boolean {
    const { game } = this.#recorded;
    const ruling = game.judge(this.#shownState, answer);
    if (!this.#mayTry || !('move' in ruling)) return false;
    this.#tried.push(game.play(this.#shownState, ruling.move));
    this.#line = undefined;
    this.#isCleared = false;
    return true;
  }

  #follow(place: PlaceInLine): boolean {
    const { game } = this.#recorded;
    let state = this.#stateAt(this.#move);
    this.#tried = this.#reviewer
      .movesAlong(this.#move, place)
      .map((move) => (state = game.play(state, move)));
    this.#line = place.line;
    return true;
  }

  #closeReview(): void {
    if (this.#followed) this.#tried = [];
    this.#reviewer.cancel();
  }

  /** Starts a game from a move, with the user in the seat at a place if one is given. */
  #playOn(move: number, userSeat: number | null, mistake?: Judgement): void {
    const { game, state } = this.#recorded;
    const playable = playedOnFrom(this.#recorded, historyOf(game, state)[move] ?? state, userSeat);
    const retrying = mistake && userSeat !== null && { retry: retryOf(userSeat, mistake) };
    if (playable) this.#host.playOn?.({ ...playable, ...retrying });
  }

  /** A note could give a hand away, so a seat's view has only that seat's notes. */
  #noteOn(move: number, viewed: GameSeat | undefined): string | undefined {
    const [{ game, notes }, state] = [this.#recorded, this.#stateAt(move)];
    const seat = game.seatToMove(state);
    if (notes?.[move] === undefined || seat === null || (viewed ?? seat) !== seat) return undefined;
    return `${whose(game.occupant(state, seat).name)} note: ${notes[move]}`;
  }

  async #ask(state: GameState): Promise<void> {
    if (this.#recorded.game.seatToMove(state) === null) return;
    const answer = await this.#host.ask?.(state);
    if (!answer || this.#isClosed) return;
    const { player, move, note = '' } = answer;
    const told = `${player} would ${verbFor(move).present} ${this.#presenter.nameMove(move)} next.`;
    this.#answer = { state, text: `${told}\n${note}`.trimEnd() };
    this.draw();
  }

  #caption(): string {
    const state = this.#stateAt(this.#move);
    if (this.#tried.length > 0)
      return `Trying another line: ${this.#presenter.describeStep(this.#tried.at(-2) ?? state, this.#shownState)}`;
    const mistake = this.#isCleared ? this.#reviewer.mistakeAt(this.#move) : undefined;
    const nameOf = (move: unknown): string => this.#presenter.nameMove(move);
    if (mistake)
      return `${nameOf(mistake.played)} was ${verbFor(mistake.played).past} here. ${nameOf(mistake.best)} was better.`;
    const told =
      this.#move === 0
        ? 'The start of the game.'
        : this.#presenter.describeStep(this.#stateAt(this.#move - 1), state);
    return this.#move < this.#history.length - 1
      ? told
      : `${told} ${endingOf({ ...this.#recorded, state })}`;
  }

  #stateAt(move: number): GameState {
    return this.#history[move] ?? this.#recorded.state;
  }
}

/** A line in which each player who kept their seat keeps their name. */
function namedLike({ game, state }: GameInPlay, line: GameState): GameState {
  const players = playersOf(game, line);
  const names = game.seats(state).map((seat, place) => {
    const { name, type } = game.occupant(state, seat);
    return type === players[place] ? name : null;
  });
  return onScreen({ game, state: game.setup.reseat(line, players, names) });
}

/** A new game from a position of a recorded one, with the user in the seat at a place if one is given. */
function playedOnFrom(
  { game, origin, notes }: Playable,
  state: GameState,
  userSeat: number | null,
): Playable | undefined {
  if (game.seatToMove(state) === null) return undefined;
  const taken = userSeat === null ? undefined : game.seats(state)[userSeat];
  const isChangingSeats = taken !== undefined && game.occupant(state, taken).type !== 'human';
  const players = game.seats(state).map((seat, place) => {
    const { type } = game.occupant(state, seat);
    if (place === userSeat) return 'human';
    if (type === 'human' && isChangingSeats) return 'expert';
    // A record from a file has no folder, and is never trusted to name a program to run.
    const canPlay =
      type === 'human' ||
      Object.hasOwn(game.npcs, type) ||
      (isBot(type) && origin.folder !== undefined);
    return canPlay ? type : 'expert';
  });
  const fromMove = game.moves(state).length;
  return withHelp(
    { game, origin, notes, fromMove, state: game.setup.reseat(state, players) },
    'playedOn',
  );
}

/** How a recorded game ends, in a sentence. */
function endingOf({ game, state, stopped }: Playable): string {
  const winner = game.winner(state);
  if (winner === null)
    return stopped ? `The game stopped: ${stopped.reason}` : 'The record ends here.';
  if (winner === 'draw') return 'The game is drawn.';
  const isSeveral = sideOf(game, winner).length > 1;
  return `${does(nameOfSide({ game, state }, winner), 'win', isSeveral)} the game.`;
}
