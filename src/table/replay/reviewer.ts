import { definitionOf } from '../../engine/games.ts';
import type { GameInPlay } from '../../engine/play/game.ts';
import { accuracyOf, type Judgement } from '../../engine/play/judgement.ts';
import { sideOf, sidesOf, type GameSeat, type GameState } from '../../engine/play/rules.ts';
import { messageOf } from '../../engine/words.ts';
import type { Platform } from '../../platform/platform.ts';
import type {
  ChosenMistake,
  LineName,
  Mistake,
  PlaceInLine,
  Review,
} from '../../protocol/replay.ts';
import type { GameTasks } from '../../runner/gameTasks.ts';
import { Cancelled, TaskThread } from '../../runner/taskThread.ts';
import type { Presenter } from '../presenter.ts';
import { lineOf, mistakeOf, valuedMovesOf, worstFirst } from './mistakes.ts';

/** The moves that would follow a mistake and the better move, or why there are none. */
type Lines = Readonly<Record<LineName, readonly unknown[]>> | 'waiting' | 'failed';

/** Reviews one seat of a recorded game at a time, in a thread. */
export class Reviewer {
  readonly #presenter: Presenter;
  readonly #history: readonly GameState[];
  readonly #thread: TaskThread<GameTasks>;
  /** Lines have a thread of their own, so that they never wait for the review. */
  readonly #linesThread: TaskThread<GameTasks>;
  readonly #onProgress: () => void;
  /** By the number of moves made before each. */
  readonly #judgements = new Map<number, Judgement>();
  readonly #lines = new WeakMap<Judgement, Lines>();
  #isFindingLines = false;
  #review: Omit<Review, 'chosen'> | null = null;

  constructor(
    presenter: Presenter,
    history: readonly GameState[],
    platform: Platform,
    onProgress: () => void,
  ) {
    this.#presenter = presenter;
    this.#history = history;
    this.#thread = new TaskThread(platform);
    this.#linesThread = new TaskThread(platform);
    this.#onProgress = onProgress;
  }

  /** The place of the seat under review. */
  get seat(): number | undefined {
    return this.#review?.seat;
  }

  /** The review so far, if one has been started, with more about any mistake at the move on show. */
  at(move: number, followed: PlaceInLine | null): Review | null {
    if (!this.#review) return null;
    const mistake = this.#review.mistakes.find((each) => each.move === move);
    return { ...this.#review, chosen: mistake ? this.#detailsOf(mistake, followed) : null };
  }

  /** The judgement of the mistake that was made after some moves, if one was. */
  mistakeAt(move: number): Judgement | undefined {
    const judgement = this.#judgements.get(move);
    return judgement?.mistake ? judgement : undefined;
  }

  /** The first moves of one of a mistake's lines, or none while they are not known. */
  movesAlong(move: number, { line, steps }: PlaceInLine): readonly unknown[] {
    const mistake = this.mistakeAt(move);
    const lines = mistake && this.#linesOf(mistake);
    return typeof lines === 'object' ? lines[line].slice(0, steps) : [];
  }

  /** Starts on the seat at a place, in place of any review under way. */
  start(place: number): void {
    this.cancel();
    const { game } = this.#presenter;
    const end = this.#stateAt(this.#history.length - 1);
    const seat = game.seats(end)[place] as GameSeat;
    this.#review = {
      seat: place,
      decisions: this.#history.slice(0, -1).filter((state) => game.seatToMove(state) === seat)
        .length,
      chances: [],
      result: shareOfWin({ game, state: end }, seat),
      accuracy: null,
      mistakes: [],
      offRule: this.#offRuleMoves(),
    };
    this.#thread
      .run('review', { game: game.id, state: end, seat, inAnyOrder: true }, (decision) =>
        this.#add(decision),
      )
      .then(
        () => this.#thread.stop(),
        (error: unknown) => this.#fail(error),
      );
  }

  /** Drops the review, finished or not. */
  cancel(): void {
    this.#thread.stop();
    this.#linesThread.stop();
    this.#isFindingLines = false;
    this.#judgements.clear();
    this.#review = null;
  }

  #add(decision: unknown): void {
    if (!this.#review) return;
    const { chances, mistakes, decisions } = this.#review;
    const judgement = definitionOf(this.#presenter.game.id).judgementOf(decision);
    const { move, chance, chanceLoss } = judgement;
    const place = this.#presenter.locate(decision, this.#stateAt(move));
    const turn = { move, place, before: chance, after: chance - chanceLoss };
    const found = judgement.mistake ? [mistakeOf(this.#presenter, judgement, decision, place)] : [];
    const judged = (each: Mistake): Judgement => this.mistakeAt(each.move) as Judgement;
    this.#judgements.set(move, judgement);
    const isLast = this.#judgements.size === decisions;
    this.#review = {
      ...this.#review,
      chances: [...chances, turn].sort((one, other) => one.move - other.move),
      accuracy: isLast ? accuracyOf([...this.#judgements.values()]) : null,
      mistakes: [...mistakes, ...found].sort((one, other) =>
        worstFirst(judged(one), judged(other)),
      ),
    };
    this.#onProgress();
  }

  #detailsOf(mistake: Mistake, followed: PlaceInLine | null): ChosenMistake {
    const presenter = this.#presenter;
    const state = this.#stateAt(mistake.move);
    const judgement = this.mistakeAt(mistake.move) as Judgement;
    const lines = this.#linesOf(judgement);
    return {
      ...mistake,
      valueHeading: presenter.values.heading,
      options: valuedMovesOf(presenter, judgement),
      lines:
        typeof lines === 'string'
          ? lines
          : {
              best: lineOf(presenter, state, lines.best),
              played: lineOf(presenter, state, lines.played),
            },
      followed,
    };
  }

  /** How play would go on from a mistake. It starts to work that out if it is not known. */
  #linesOf(mistake: Judgement): Lines {
    // One at a time: mistakes that were only stepped past are never worked on.
    if (!this.#lines.has(mistake) && !this.#isFindingLines) void this.#findLines(mistake);
    return this.#lines.get(mistake) ?? 'waiting';
  }

  async #findLines(mistake: Judgement): Promise<void> {
    this.#isFindingLines = true;
    const moment = { game: this.#presenter.game.id, state: this.#stateAt(mistake.move) };
    const after = (move: unknown): Promise<readonly unknown[]> =>
      this.#linesThread.run('likelyLine', { ...moment, move });
    try {
      const [best, played] = await Promise.all([after(mistake.best), after(mistake.played)]);
      this.#lines.set(mistake, { best, played });
    } catch (error) {
      if (error instanceof Cancelled) return;
      this.#lines.set(mistake, 'failed');
    }
    this.#isFindingLines = false;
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
      const text = this.#presenter.describeBreach?.(this.#stateAt(move), after);
      return text === undefined ? [] : [{ move, text }];
    });
  }

  #stateAt(move: number): GameState {
    return this.#history[move] as GameState;
  }
}

/** A seat's part of a finished game: all of a win, and of a draw an equal part if it tied for the lead. */
function shareOfWin({ game, state }: GameInPlay, seat: GameSeat): number | null {
  const winner = game.winner(state);
  if (winner !== 'draw') return winner === null ? null : Number(winner === sideOf(game, seat)[0]);
  const own = game.score(state, seat);
  const scores = sidesOf(game, state).map(([first]) => game.score(state, first));
  return own < Math.max(...scores) ? 0 : 1 / scores.filter((score) => score === own).length;
}
