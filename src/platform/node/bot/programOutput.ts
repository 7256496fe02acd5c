import { basename } from 'node:path';
import type { Readable } from 'node:stream';
import { CHARACTERS_PER_MOVE, REST_LEFT_OUT } from './output.ts';

/** A program that prints this much in one move is ended, since reading it takes the host's time. */
const FLOOD = 2_000_000;
const MOST_LAST_WORDS = 20;
const LONGEST_LAST_WORD = 300;
const JAVA_MEETS_BOM = "illegal character: '\\ufeff'";
const SAVE_WITHOUT_BOM = 'Java cannot read a byte order mark. Save the file as UTF-8 without BOM.';

/** Who hears a program's output. */
export interface OutputListener {
  /** Is offered each line of standard output, and tells whether it was the answer. */
  takeAnswer(line: string): boolean;
  print(line: string): void;
  onFlood(fault: string): void;
}

/** Parts a program's output into its answers and its log, and keeps its last words for a fault. */
export class ProgramOutput {
  readonly #listener: OutputListener;
  #printed = 0;
  #logged = 0;
  #lastWords: string[] = [];

  constructor(stdout: Readable, stderr: Readable, listener: OutputListener) {
    this.#listener = listener;
    this.#follow(stdout, (line) => listener.takeAnswer(line) || this.#log(line));
    this.#follow(stderr, (line) => this.#log(line));
  }

  /** Lets the program print again, for a new move. */
  renewAllowance(): void {
    this.#printed = this.#logged = 0;
  }

  /** Forgets the last words, which say nothing of a later fault once a move has been made. */
  forget(): void {
    this.#lastWords = [];
  }

  /** A fault with the program's last words, and the line of its file that they blame. */
  explain(fault: string, file: string): string {
    if (this.#lastWords.length === 0) return fault;
    const line = lineBlamed(this.#lastWords, basename(file));
    return [
      `${fault} It last printed:`,
      ...this.#lastWords.map((each) => `  | ${each.replaceAll('\t', '  ')}`),
      ...(this.#lastWords.some((each) => each.includes(JAVA_MEETS_BOM)) ? [SAVE_WITHOUT_BOM] : []),
      ...(line === undefined ? [] : [`    at ${file}:${line}:1`]),
    ].join('\n');
  }

  #log(line: string): void {
    if (this.#lastWords.push(line.slice(0, LONGEST_LAST_WORD)) > MOST_LAST_WORDS)
      this.#lastWords.shift();
    const room = CHARACTERS_PER_MOVE - this.#logged;
    if (room < 0) return;
    this.#logged += line.length + 1;
    this.#listener.print(line.slice(0, room));
    if (line.length >= room) this.#listener.print(REST_LEFT_OUT);
  }

  // Not readline, which would gather a line that never ends until the host ran out of memory.
  #follow(stream: Readable, take: (line: string) => unknown): void {
    let unfinished = '';
    stream.setEncoding('utf8').on('data', (chunk: string) => {
      const lines = chunk.split('\n');
      lines[0] = unfinished + (lines[0] ?? '');
      unfinished = lines.pop() ?? '';
      this.#printed += chunk.length;
      if (Math.max(this.#printed, unfinished.length) <= FLOOD) {
        for (const line of lines) take(line.replace(/\r$/, ''));
        return;
      }
      const limit = `more than ${FLOOD.toLocaleString('en-GB')} characters`;
      const isEndless = unfinished.length > FLOOD / 2;
      unfinished = '';
      stream.destroy();
      this.#listener.onFlood(
        isEndless ? `printed a line of ${limit}.` : `printed ${limit} in one move.`,
      );
    });
    stream.on('end', () => unfinished && take(unfinished));
  }
}

/** Python lists the innermost call last, and Java lists it first. */
function lineBlamed(lines: readonly string[], name: string): number | undefined {
  const numbersAfter = (mark: string): number[] =>
    lines.map((line) => parseInt(line.split(mark)[1] ?? '')).filter((number) => number > 0);
  return numbersAfter(`${name}", line `).at(-1) ?? numbersAfter(`${name}:`)[0];
}
