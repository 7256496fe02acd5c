import type { ChildProcess } from 'node:child_process';
import type { Readable } from 'node:stream';

/** How much of what a bot prints in a move reaches the log. */
export const CHARACTERS_PER_MOVE = 100_000;
export const REST_LEFT_OUT = '(The rest of the output of this move is left out.)';
const START_OF_HEAP_DUMP =
  /<--- Last few GCs --->|FATAL ERROR: .*(heap|invalid (table )?size|Allocation failed)|# Fatal (JavaScript|process)/i;

/** Passes on what a bot prints, by lines, but not a flood and not Node's own dump of a full heap. */
export class BotOutput {
  readonly #print: (line: string) => void;
  #allowance = CHARACTERS_PER_MOVE;
  /** What looks like a dump. A bot can print the same words, so only its fate tells which it is. */
  #held: string[] | undefined;

  constructor({ stdout, stderr }: ChildProcess, print: (line: string) => void) {
    this.#print = print;
    if (stdout) this.#follow(stdout, print);
    if (!stderr) return;
    this.#follow(stderr, (line) => {
      if (this.#held) this.#held.push(line);
      else print(line);
    });
    stderr.prependListener('data', (chunk: string) => {
      if (START_OF_HEAP_DUMP.test(chunk)) this.#held ??= [];
    });
  }

  get looksLikeHeapDump(): boolean {
    return this.#held !== undefined;
  }

  /** Prints what was held back, once it is plain that the bot did not die of a full heap. */
  release(): void {
    for (const line of this.#held ?? []) this.#print(line);
    this.#held = undefined;
  }

  /** Lets the bot print again, for a new move. */
  renewAllowance(): void {
    this.#allowance = CHARACTERS_PER_MOVE;
  }

  // Not readline, which would gather a line that never ends until the host ran out of memory.
  #follow(stream: Readable, take: (line: string) => void): void {
    let unfinished = '';
    stream.setEncoding('utf8').on('data', (chunk: string) => {
      if (this.#allowance <= 0) return;
      const lines = (unfinished + chunk).split(/\r?\n/);
      unfinished = lines.pop() ?? '';
      this.#allowance -= chunk.length;
      if (this.#allowance <= 0) {
        lines.push(unfinished, REST_LEFT_OUT);
        unfinished = '';
      }
      for (const line of lines) take(line);
    });
    stream.on('end', () => {
      if (unfinished) take(unfinished);
    });
  }
}
