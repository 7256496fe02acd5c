import { spawn, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { HAS_PROCESS_GROUPS, PLAIN_NODE } from './processGroup.ts';

/** A keeper outlasts its last program by this long, since another usually follows. */
const LINGER_MS = 1000;

/**
 * Sees to it that programs do not outlive a host that is killed. A module has its watchdog for
 * that, but a program that is stuck in a loop would never notice the end of its input.
 */
export class Keeper {
  readonly #programs: string;
  readonly #leaders = new Set<number>();
  #pipe: Writable | undefined;
  #dismissal: NodeJS.Timeout | undefined;

  /** `programs` is the folder of the built programs. */
  constructor(programs: string) {
    this.#programs = programs;
  }

  watch(program: ChildProcess): void {
    const { pid } = program;
    if (pid === undefined || !HAS_PROCESS_GROUPS) return;
    this.#leaders.add(pid);
    this.#tell();
    program.once('exit', () => {
      this.#leaders.delete(pid);
      this.#tell();
    });
  }

  #tell(): void {
    (this.#pipe ??= this.#start())?.write(`${JSON.stringify([...this.#leaders])}\n`);
    clearTimeout(this.#dismissal);
    if (this.#leaders.size > 0) return;
    this.#dismissal = setTimeout(() => {
      this.#pipe?.end();
      this.#pipe = undefined;
    }, LINGER_MS).unref();
  }

  #start(): Writable | undefined {
    const keeper = spawn(process.execPath, [join(this.#programs, 'keeper.cjs')], {
      detached: true,
      env: { ...process.env, ...PLAIN_NODE },
      stdio: ['pipe', 'ignore', 'ignore'],
    }).on('error', () => undefined);
    keeper.unref();
    // Programs can play without it, as they must when no more files can be opened.
    return (keeper.stdin as Writable | undefined)?.on('error', () => undefined);
  }
}
