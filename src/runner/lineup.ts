import { isBot, type Game, type GameTypes, type PlayerMaker } from '../engine/game.ts';
import { BotProcess } from './bot/process.ts';
import { EngineWorker } from './engineWorker.ts';
import { RemotePlayer } from './remotePlayer.ts';
import type { Runtime } from './runtime.ts';

/** The computer players of one game: its NPCs in a worker thread, and each bot in its own process. */
export class Lineup<T extends GameTypes> {
  readonly #game: Game<T>;
  readonly #runtime: Runtime;
  readonly #worker: EngineWorker;
  /** The types seated so far. */
  readonly #players: string[] = [];
  readonly #bots: { process: BotProcess; player: RemotePlayer<T> }[] = [];

  constructor(game: Game<T>, runtime: Runtime) {
    this.#game = game;
    this.#runtime = runtime;
    this.#worker = new EngineWorker(runtime.programs);
  }

  /** Seats an NPC or a bot. */
  seat(seat: T['seat'], type: string): PlayerMaker<T> {
    this.#players.push(type);
    if (!isBot(type)) {
      const game = this.#game.id;
      return new RemotePlayer<T>((call) => this.#worker.run('callNpc', { game, seat, type, call }))
        .create;
    }
    const company = { players: this.#players, number: this.#bots.length };
    const process = new BotProcess(type, this.#runtime, company);
    const player = new RemotePlayer<T>((call) => process.call(call));
    this.#bots.push({ process, player });
    return player.create;
  }

  /** Lets the bots hear how the game ended, then stops everyone. */
  async finish(): Promise<void> {
    await Promise.all(this.#bots.map(({ process, player }) => process.hearOut(player)));
    this.stop();
  }

  /** Ends the thread and the processes at once. */
  stop(): void {
    this.#worker.stop();
    for (const { process } of this.#bots) void process.stop();
  }
}
