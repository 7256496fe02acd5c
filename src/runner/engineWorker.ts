import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { FromWorker, Tasks, ToWorker } from './tasks.ts';

interface Pending {
  readonly resolve: (result: never) => void;
  readonly reject: (error: Error) => void;
  readonly onNews?: (news: never) => void;
}

type Input<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Output<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;
type Listener<Name extends keyof Tasks> = Parameters<Tasks[Name]>[1];

/** How many workers can run at once. */
export function coreCount(): number {
  return availableParallelism();
}

/** What a task rejects with when it was stopped on purpose. */
export class Cancelled extends Error {}

/** A thread that runs the engine's slow tasks, so that the caller's thread never stalls. */
export class EngineWorker {
  readonly #program: string;
  readonly #pending = new Map<number, Pending>();
  #worker: Worker | undefined;
  #lastId = 0;

  constructor(programs: string) {
    this.#program = join(programs, 'worker.cjs');
  }

  /** Runs a task, starting the thread if need be. `onNews` hears what the task tells as it goes. */
  run<Name extends keyof Tasks>(
    name: Name,
    input: Input<Name>,
    onNews?: Listener<Name>,
  ): Promise<Output<Name>> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#pending.set(id, { resolve, reject, onNews });
      (this.#worker ??= this.#start()).postMessage({ id, name, input } satisfies ToWorker);
    });
  }

  /** Stops waiting for the tasks under way, which reject. */
  abandonTasks(reason: Error = new Cancelled()): void {
    for (const { reject } of this.#pending.values()) reject(reason);
    this.#pending.clear();
  }

  /** Ends the thread at once, and with it the tasks under way. */
  stop(reason?: Error): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
    this.abandonTasks(reason);
  }

  #start(): Worker {
    return new Worker(this.#program, { execArgv: [] })
      .on('error', (error) => this.stop(error))
      .on('message', (message: FromWorker) => {
        const pending = this.#pending.get(message.id);
        if (message.kind !== 'news') this.#pending.delete(message.id);
        if (message.kind === 'news') pending?.onNews?.(message.value as never);
        else if (message.kind === 'result') pending?.resolve(message.value as never);
        else pending?.reject(new Error(String(message.value)));
      });
  }
}
