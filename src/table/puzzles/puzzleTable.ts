import * as v from 'valibot';
import { historyOf } from '../../engine/play/rules.ts';
import { messageOf } from '../../engine/words.ts';
import { randomTag } from '../../platform/crypto.ts';
import type { Platform } from '../../platform/platform.ts';
import { FROM_DOCUMENT, readMessage, type DocumentPage } from '../../protocol/messages.ts';
import {
  FROM_PUZZLE,
  type FromPuzzle,
  type PuzzleSnapshot,
  type ShownPuzzle,
  type ToPuzzle,
} from '../../protocol/puzzle.ts';
import type { Preferences, Speed } from '../../protocol/snapshot.ts';
import { FROM_HOST, FROM_PLAYER, type FromTable } from '../../protocol/table.ts';
import type { GameTasks } from '../../runner/gameTasks.ts';
import { TaskThread } from '../../runner/taskThread.ts';
import type { GameStore } from '../../store/store.ts';
import { onScreen, presenterOf } from '../games/index.ts';
import { lessonExercise } from '../lessons/course.ts';
import { Attempt, NOT_BEGUN, ATTEMPT_PROGRESS, type AttemptProgress } from './attempt.ts';
import { REQUEST, type Exercise, type GameRequest, type Request } from './exercise.ts';
import { mistakeToLearn } from './mistakes.ts';
import { provenPuzzle } from './proven.ts';

/** What a puzzle's page keeps for a reload. */
export const KEPT_PUZZLE = v.object({ request: REQUEST, progress: ATTEMPT_PROGRESS });

const FROM_PAGE = v.union([FROM_PUZZLE, FROM_PLAYER, FROM_HOST]);

/** The surroundings of a puzzle's page. */
interface PuzzleHost {
  readonly platform: Platform;
  readonly store: GameStore;
  post(message: ToPuzzle): void;
  /** The user's preferences, for the page. */
  preferences(): Preferences;
  rememberSpeed(speed: Speed): void;
  /** Hears what has been set, and of which game if it is a position. */
  onSet(request: Request, game?: string): void;
  onSaveFailure(error: unknown): void;
  /** Leaves the lessons for a game. */
  play(request: GameRequest): void;
}

/** A page that sets one exercise after another. Nothing played here is saved as a game. */
export class PuzzleTable {
  readonly #host: PuzzleHost;
  readonly #thread: TaskThread<GameTasks>;
  #request: Request;
  /** Undefined while the request is being met. */
  #shown: Attempt | DocumentPage | undefined;
  /** Tells one attempt from the next. */
  #attemptId = '';
  #turn = 0;
  #selected: string | null = null;
  #hasHelp = false;
  /** Rises with each request, so that the late answer to an earlier one is dropped. */
  #requestNumber = 0;
  #saving: Promise<unknown> = Promise.resolve();

  constructor(host: PuzzleHost, request: Request, progress = NOT_BEGUN) {
    this.#host = host;
    this.#thread = new TaskThread(host.platform);
    this.#request = request;
    void this.#set(request, progress);
  }

  /** Sets what is asked for, unless the user is in the middle of just that. */
  ask(request: Request): void {
    const isUnderWay = !this.#shown || this.#attempt?.isOver === false;
    if (!isUnderWay || !isPartOf(request, this.#request)) void this.#set(request);
  }

  /** Follows the store: a mistake's game may have gone, or a first mistake may have come. */
  async refresh(): Promise<void> {
    const shown = this.#shown;
    const isStale = shown instanceof Attempt ? await shown.exercise.isGone?.() : shown;
    if (isStale && shown === this.#shown) await this.#set(this.#request);
  }

  /** Acts on a message from the page. One that is malformed or late does nothing. */
  receive(raw: unknown): void {
    const type = readMessage(FROM_DOCUMENT, raw)?.type;
    if (type === 'ready') {
      this.draw();
      void this.refresh();
    }
    if (type === 'act' && this.#shown && !this.#attempt)
      void this.#set(this.#request.kind === 'mistake' ? { kind: 'mistake' } : this.#request);
    const message = readMessage(FROM_PAGE, raw);
    if (!message || ('turn' in message && message.turn !== this.#turn)) return;
    if (this.#attempt) this.#act(message, this.#attempt);
  }

  /** Sends the page all that it shows and keeps. */
  draw(): void {
    const [host, shown] = [this.#host, this.#shown];
    if (!shown) return;
    const progress = this.#attempt?.progress ?? NOT_BEGUN;
    host.post({ type: 'keep', kept: { request: this.#request, progress } });
    this.#attempt?.setSpeed(host.preferences().speed);
    host.post(
      shown instanceof Attempt
        ? { type: 'snapshot', snapshot: this.#snapshotOf(shown) }
        : { type: 'document', document: shown },
    );
  }

  /** Ends any work under way. */
  close(): void {
    this.#clear();
    this.#thread.stop();
  }

  get #attempt(): Attempt | undefined {
    return this.#shown instanceof Attempt ? this.#shown : undefined;
  }

  #act(message: FromPuzzle | FromTable, attempt: Attempt): void {
    switch (message.type) {
      case 'move': {
        const reason = attempt.move(message.move);
        if (reason === undefined) return;
        // A new turn puts the card back into the hand, and drops a double of this message.
        this.#turn++;
        this.draw();
        this.#host.post({ type: 'refusal', reason });
        break;
      }
      case 'select':
        this.#selected = message.card;
        this.draw();
        break;
      case 'toggleHelp':
        this.#hasHelp = !this.#hasHelp;
        this.draw();
        break;
      case 'speed':
        this.#host.rememberSpeed(message.speed);
        break;
      case 'showSolution':
        attempt.showSolution();
        this.#turn++;
        this.draw();
        break;
      case 'restartPuzzle':
        this.#clear();
        this.#begin(attempt.exercise, { ...NOT_BEGUN, isCounted: attempt.progress.isCounted });
        break;
      case 'nextPuzzle': {
        const { next } = attempt.exercise;
        attempt.count('skipped');
        if (next.kind !== 'game') return void this.#set(next);
        // The page stays until the game is dealt, and must start no second one.
        this.#clear();
        this.#host.play(next);
        break;
      }
      default:
      // A table's other messages mean nothing in a puzzle.
    }
  }

  async #set(request: Request, progress = NOT_BEGUN): Promise<void> {
    const number = this.#clear();
    this.#request = request;
    // What comes next depends on how the last one went.
    await this.#saving;
    if (number !== this.#requestNumber) return;
    const found = await this.#find(request).catch(failurePage);
    if (number !== this.#requestNumber) return;
    if ('mark' in found) {
      this.#request = found.request;
      this.#hasHelp = false;
      this.#begin(found, isPartOf(found.request, request) ? progress : NOT_BEGUN);
    } else {
      this.#show(found);
    }
    this.#host.onSet(request, this.#attempt?.exercise.game.id);
  }

  #find(request: Request): Promise<Exercise | DocumentPage> {
    const { store } = this.#host;
    if (request.kind === 'mistake') return mistakeToLearn(request, store);
    if (request.kind === 'lesson') return lessonExercise(request, store.puzzles);
    return provenPuzzle(request, store.puzzles, this.#thread);
  }

  #begin(exercise: Exercise, progress: AttemptProgress): void {
    this.#attemptId = randomTag();
    this.#selected = null;
    this.#turn++;
    this.#shown = new Attempt(exercise, progress, {
      speed: this.#host.preferences().speed,
      onMove: () => this.#turn++,
      onChange: () => this.draw(),
      onFailure: (error) => this.#show(failurePage(error)),
      save: (writing) => {
        const reported = writing.catch((error: unknown) => this.#host.onSaveFailure(error));
        this.#saving = Promise.all([this.#saving, reported]).then(() => undefined);
      },
    });
  }

  /** Drops what is shown or being set, and gives a number to what takes its place. */
  #clear(): number {
    this.#attempt?.stop();
    this.#shown = undefined;
    return ++this.#requestNumber;
  }

  #show(page: DocumentPage): void {
    this.#shown = page;
    this.draw();
  }

  /** An attempt as its page is to see it. Unless all hands are open, that is the seat's own view. */
  #snapshotOf(attempt: Attempt): PuzzleSnapshot {
    const { exercise, state, seat, mayMove, isLingering, isOver } = attempt;
    const { game, hasOpenHands } = exercise;
    const puzzle = shownPuzzleOf(attempt);
    return {
      ...this.#host.preferences(),
      page: 'puzzle',
      title: `${game.title} ${puzzle.isLesson ? 'lesson' : 'puzzle'}`,
      gameId: this.#attemptId,
      seed: puzzle.isLesson ? undefined : state.settings.seed,
      turn: this.#turn,
      selected: this.#selected,
      switchedHelp: this.#hasHelp ? helpFor(attempt, this.#selected) : null,
      puzzle,
      board: presenterOf(game).board({
        state: onScreen({ game, state }),
        isLingering,
        isOver,
        viewer: seat,
        mayMove,
        curtainFor: null,
        seenFrom: seat,
        openSeats: hasOpenHands ? game.seats(state) : [seat],
      }),
    };
  }
}

/** Whether one request asks for nothing that another does not. */
function isPartOf(part: Request, whole: Request): boolean {
  return Object.entries(part).every(
    ([key, value]) => JSON.stringify(value) === JSON.stringify(whole[key as keyof Request]),
  );
}

function failurePage(error: unknown): DocumentPage {
  const paragraphs = [messageOf(error)];
  return { title: 'The puzzle cannot go on', paragraphs, tables: [], action: 'Try again' };
}

function shownPuzzleOf({ exercise, progress, isOver }: Attempt): ShownPuzzle {
  const { heading, goal, hasOpenHands, nextLabel = 'Next' } = exercise;
  const isLesson = exercise.request.kind === 'lesson';
  const { moves, showsSolution } = progress;
  const asked = { heading, goal, hasOpenHands, isLesson, nextLabel };
  if (isOver) {
    const comment = exercise.afterword(moves[0]);
    return showsSolution
      ? { ...asked, outcome: 'shown', verdict: 'That is the solution.', comment }
      : { ...asked, outcome: 'solved', verdict: isLesson ? 'Right!' : 'Solved!', comment };
  }
  if (showsSolution)
    return { ...asked, outcome: null, verdict: 'Playing the solution…', comment: '' };
  const comment = moves.length > 0 && !isLesson ? 'Right so far. Play on.' : '';
  return { ...asked, outcome: null, verdict: null, comment };
}

function helpFor({ exercise: { game }, state, seat }: Attempt, selected: string | null): unknown {
  const help = presenterOf(game).switchedHelp.forSeat(seat, state);
  for (const earlier of historyOf(game, state))
    for (const event of game.events(earlier, seat)) help.observe?.(event);
  return help.show(state, selected);
}
