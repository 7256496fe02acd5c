import {
  startMatch,
  type Game,
  type GameTypes,
  type Match,
  type PlayerMaker,
} from '../engine/game.ts';
import { playGame } from '../engine/session.ts';
import type { Speed } from '../protocol/messages.ts';
import { EngineWorker } from '../runner/engineWorker.ts';
import { Lineup } from '../runner/lineup.ts';
import type { Runtime } from '../runner/runtime.ts';
import { freshSeed } from '../runner/seed.ts';
import { newSaveId } from '../store/ids.ts';
import { Pacer } from './pacer.ts';
import type { Presenter } from './presenter.ts';
import { undoRequestOf, type UndoRequest } from './undo.ts';

/** What the table is waiting for. */
type Phase<T extends GameTypes> =
  | { readonly kind: 'others' | 'over' }
  | {
      readonly kind: 'human';
      readonly seat: T['seat'];
      readonly answer: (move: T['move']) => void;
    };

/** A game being played at a human pace. It is the one authority; pages only watch it and ask. */
export class Table<T extends GameTypes> {
  readonly presenter: Presenter<T>;
  readonly game: Game<T>;
  /** For help that takes thought. It is not the NPCs' worker, and starts only when it is used. */
  readonly worker: EngineWorker;
  readonly #pacer: Pacer;
  readonly #runtime: Runtime;
  readonly #listeners = new Set<() => void>();
  readonly #recordListeners = new Set<() => void>();
  #gameId: string;
  #undoRequest: UndoRequest<T> | undefined;
  #match: Match<T>;
  #turn = 0;
  #lingersAt: number | undefined;
  #undoneAt: number | undefined;
  #phase: Phase<T> = { kind: 'others' };
  #running: AbortController | undefined;

  constructor(
    presenter: Presenter<T>,
    match: Match<T>,
    { id, speed, runtime }: { id: string; speed: Speed; runtime: Runtime },
  ) {
    this.#gameId = id;
    this.worker = new EngineWorker(runtime.programs);
    this.#runtime = runtime;
    this.presenter = presenter;
    this.game = presenter.game;
    this.#pacer = new Pacer(speed);
    this.#match = match;
  }

  /** Names this playing of the game, and its save. */
  get gameId(): string {
    return this.#gameId;
  }

  get match(): Match<T> {
    return this.#match;
  }

  /** Rises with every move and never repeats, so that a late click can be told from a timely one. */
  get turn(): number {
    return this.#turn;
  }

  get isLingering(): boolean {
    return this.#lingersAt === this.#turn;
  }

  /** Whether the last thing to happen was that a move was taken back. */
  get followsUndo(): boolean {
    return this.#undoneAt === this.#turn;
  }

  get isOver(): boolean {
    return this.#phase.kind === 'over';
  }

  /** The human whose move the table is waiting for. */
  get awaitedSeat(): T['seat'] | null {
    return this.#phase.kind === 'human' ? this.#phase.seat : null;
  }

  /** The humans who have yet to agree to take a move back, while that is asked for. */
  get undoWaitsFor(): readonly T['seat'][] | undefined {
    return this.#undoRequest?.waitingFor;
  }

  get pace(): Pick<Pacer, 'speed' | 'isPaused'> {
    return this.#pacer;
  }

  /** Calls a listener after every change that a page shows. */
  onChange(listener: () => void): void {
    this.#listeners.add(listener);
  }

  /** Calls a listener after every change to the record. */
  onRecordChange(listener: () => void): void {
    this.#recordListeners.add(listener);
  }

  /** Sets play going, if it is not. It waits for a page, so that nobody misses the first moves. */
  start(): void {
    if (this.#match.stopped) this.#enter({ kind: 'over' });
    else if (!this.#running) void this.#run();
  }

  /** Notes in the record that a human has had help. */
  markAssisted(): void {
    if (this.#match.assisted || this.isOver) return;
    this.#record({ ...this.#match, assisted: true });
  }

  /** Makes a human's move, or returns the reason why not. */
  move(seat: T['seat'] | null, answer: unknown): string | undefined {
    const phase = this.#phase;
    if (phase.kind === 'over') return 'The game is over.';
    if (phase.kind !== 'human' || phase.seat !== seat) return 'It is not your turn yet.';
    const ruling = this.game.judge(this.#match.state, answer);
    if ('refusal' in ruling) return ruling.refusal;
    // The loop takes the move a tick later. The turn closes now, before a second click can arrive.
    this.#phase = { kind: 'others' };
    this.#turn++;
    this.#undoRequest = undefined;
    this.#pacer.cancel();
    phase.answer(ruling.move);
    return undefined;
  }

  /** Starts another game with the same settings. */
  playAgain(cards: 'same' | 'new'): void {
    const { game } = this;
    const { state } = this.#match;
    this.#gameId = newSaveId();
    this.#pacer.setPaused(false);
    this.#restart(
      startMatch(game, cards === 'same' ? game.rewind(state) : game.deal(state, freshSeed())),
    );
  }

  /** Asks to take back the last move of a page's humans, and tells whether there is one. */
  askToUndo(seats: readonly T['seat'][]): boolean {
    const request = undoRequestOf(this.game, this.#match.state, seats);
    if (request) this.#considerUndo(request);
    return request !== undefined;
  }

  /** A human agrees to take the move back. */
  agreeToUndo(seat: T['seat']): void {
    const request = this.#undoRequest;
    if (request)
      this.#considerUndo({
        ...request,
        waitingFor: request.waitingFor.filter((other) => other !== seat),
      });
  }

  /** Any human may turn the request down. */
  declineUndo(): void {
    this.#considerUndo(undefined);
  }

  setSpeed(speed: Speed): void {
    this.#pacer.setSpeed(speed);
    this.#announce();
  }

  setPaused(isPaused: boolean): void {
    this.#pacer.setPaused(isPaused);
    this.#announce();
  }

  step(): void {
    this.#pacer.step();
    this.#announce();
  }

  /** Stops the game where it stands. */
  close(): void {
    this.#listeners.clear();
    this.#turn++;
    this.worker.stop();
    this.#stop();
  }

  #considerUndo(request: UndoRequest<T> | undefined): void {
    this.#undoRequest = request;
    if (request?.waitingFor.length !== 0) {
      this.#announce();
      return;
    }
    // A finished game stays as it was, and play goes on in a new one.
    if (this.isOver || this.game.seatToMove(this.#match.state) === null) this.#gameId = newSaveId();
    this.#undoneAt = this.#turn + 1;
    this.#restart({ state: request.to, assisted: true });
  }

  #restart(match: Match<T>): void {
    this.#stop();
    this.#undoRequest = undefined;
    this.#record(match);
    void this.#run();
  }

  #stop(): void {
    this.#running?.abort();
    this.#pacer.cancel();
  }

  async #run(): Promise<void> {
    this.#running = new AbortController();
    const { signal } = this.#running;
    const lineup = new Lineup(this.game, this.#runtime);
    signal.addEventListener('abort', () => lineup.stop());
    this.#turn++;
    const { stopped } = await playGame(this.game, this.#match.state, {
      signal,
      playerFor: (seat) => this.#playerFor(seat, lineup),
      onMove: (state) => this.#show(state),
    });
    if (signal.aborted) return;
    if (stopped) this.#record({ ...this.#match, stopped });
    this.#pacer.cancel();
    this.#enter({ kind: 'over' });
    await lineup.finish();
  }

  #playerFor(seat: T['seat'], lineup: Lineup<T>): PlayerMaker<T> {
    const { state } = this.#match;
    const { type } = this.game.occupant(state, seat);
    if (type === 'human') {
      return () => ({
        choose: () => new Promise((answer) => this.#enter({ kind: 'human', seat, answer })),
      });
    }
    return (place) => {
      const npc = lineup.seat(seat, type)(place);
      return {
        observe: npc.observe?.bind(npc),
        choose: async (view, random) => {
          this.#enter({ kind: 'others' });
          const thinking = this.#pacer.think(state.settings.thinkingTime);
          const move = await npc.choose(view, random);
          await thinking;
          return move;
        },
      };
    };
  }

  async #show(state: T['state']): Promise<void> {
    this.#record({ ...this.#match, state });
    this.#turn++;
    const duration = this.presenter.lingerTime(state);
    if (duration === 0) return;
    const turn = (this.#lingersAt = this.#turn);
    const lingering = this.#pacer.linger(duration).then(() => {
      if (this.#turn === turn) this.#lingersAt = undefined;
    });
    const next = this.game.seatToMove(state);
    const isHumanNext = next !== null && this.game.occupant(state, next).type === 'human';
    if (isHumanNext && this.presenter.mayCutLingerShort(state)) {
      void lingering.then(() => this.#turn === turn && this.#announce());
      return;
    }
    this.#enter({ kind: 'others' });
    await lingering;
  }

  #record(match: Match<T>): void {
    this.#match = match;
    for (const listener of this.#recordListeners) listener();
  }

  #enter(phase: Phase<T>): void {
    this.#phase = phase;
    this.#announce();
  }

  #announce(): void {
    for (const listener of this.#listeners) listener();
  }
}
