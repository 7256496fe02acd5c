import { createInterface, type Interface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { styleText } from 'node:util';

export type Style = Parameters<typeof styleText>[0];

/** The conversation with a person. With `--json` it moves to standard error. */
export class Terminal {
  readonly #output: NodeJS.WriteStream;
  readonly #ending = new AbortController();
  readonly #interrupt = (): void => this.close();
  #input: { reader: Interface; lines: AsyncIterator<string, undefined> } | undefined;

  constructor(isJson: boolean) {
    this.#output = isJson ? process.stderr : process.stdout;
    process.once('SIGINT', this.#interrupt);
  }

  /** Aborted by Ctrl+C, the end of the input or `close`. */
  get signal(): AbortSignal {
    return this.#ending.signal;
  }

  /** Whether a person is typing at a screen, rather than a program at a pipe. */
  get isInteractive(): boolean {
    return process.stdin.isTTY && this.#output.isTTY;
  }

  say(text = ''): void {
    this.#output.write(`${text}\n`);
  }

  /** Styles text where the output shows colours. */
  paint(style: Style, text: string): string {
    return styleText(style, text, { stream: this.#output });
  }

  /** Wipes the screen and what has scrolled off it. */
  clear(): void {
    this.#output.write('\x1b[2J\x1b[3J\x1b[H');
  }

  /** The next typed line. Throws once there will be no more. */
  async ask(prompt: string): Promise<string> {
    this.signal.throwIfAborted();
    const { reader, lines } = (this.#input ??= this.#openInput());
    if (this.isInteractive) {
      reader.setPrompt(prompt);
      reader.prompt();
    } else {
      this.#output.write(prompt);
    }
    const { value: line } = await lines.next();
    if (!this.isInteractive || line === undefined) this.say();
    if (line !== undefined) return line.trim();
    this.close();
    throw new Error('The input has ended.');
  }

  /** Waits so that a person can follow the game; not at all when the output goes to a program. */
  async pause(milliseconds: number): Promise<void> {
    if (!process.stdout.isTTY || milliseconds === 0) return;
    await setTimeout(milliseconds, undefined, { signal: this.signal }).catch(() => undefined);
  }

  close(): void {
    process.off('SIGINT', this.#interrupt);
    this.#ending.abort();
    this.#input?.reader.close();
  }

  #openInput(): { reader: Interface; lines: AsyncIterator<string, undefined> } {
    const output = this.isInteractive ? this.#output : undefined;
    const reader = createInterface({ input: process.stdin, output }).on('SIGINT', this.#interrupt);
    return { reader, lines: reader[Symbol.asyncIterator]() };
  }
}
