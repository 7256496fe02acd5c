import type { ChildProcess } from 'node:child_process';
import type { Readable } from 'node:stream';

const CHARACTERS_PER_MOVE = 100_000;
const START_OF_HEAP_DUMP =
  /<--- Last few GCs --->|FATAL ERROR: .*(heap|invalid (table )?size|Allocation failed)|# Fatal (JavaScript|process)/i;

/** Passes on what a bot prints, by lines, but not a flood and not Node's own dump of a full heap. */
export class BotOutput {
  readonly #print: (line: string) => void;
  #allowance = CHARACTERS_PER_MOVE;
  #hasSeenHeapOverflow = false;

  constructor({ stdout, stderr }: ChildProcess, print: (line: string) => void) {
    this.#print = print;
    for (const stream of [stdout, stderr]) if (stream) this.#follow(stream);
  }

  get hasSeenHeapOverflow(): boolean {
    return this.#hasSeenHeapOverflow;
  }

  /** Lets the bot print again, for a new move. */
  renewAllowance(): void {
    this.#allowance = CHARACTERS_PER_MOVE;
  }

  // Not readline, which would gather a line that never ends until the host ran out of memory.
  #follow(stream: Readable): void {
    let unfinished = '';
    stream.setEncoding('utf8').on('data', (chunk: string) => {
      this.#hasSeenHeapOverflow ||= START_OF_HEAP_DUMP.test(chunk);
      if (this.#hasSeenHeapOverflow || this.#allowance <= 0) return;
      const lines = (unfinished + chunk).split(/\r?\n/);
      unfinished = lines.pop() ?? '';
      this.#allowance -= chunk.length;
      if (this.#allowance <= 0) {
        lines.push(unfinished, '(The rest of the output of this move is left out.)');
        unfinished = '';
      }
      for (const line of lines) this.#print(line);
    });
    stream.on('end', () => {
      if (unfinished) this.#print(unfinished);
    });
  }
}
