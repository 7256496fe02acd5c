import { fork, type ChildProcess } from 'node:child_process';
import { join, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import type { BotStart, RunningBot } from '../../platform.ts';
import {
  tooSlow,
  WATCHDOG_PIPE,
  type BotLaunch,
  type BotReply,
  type WatchdogReport,
} from './messages.ts';
import { BotOutput } from './output.ts';
import { endProcessGroup, HAS_PROCESS_GROUPS } from './processGroup.ts';

const FIRST_INSPECTOR_PORT = 9229;
/** The process keeps its own time. This long after the limit, it is taken to be beyond doing so. */
const GRACE_MS = 15_000;
/** A bot has this long to load, or the time of a move if that is longer. */
const LOAD_MS = 10_000;
/** How long the pipes of a dead bot are read, when a process that left its group holds them open. */
const LAST_WORDS_MS = 500;

/** A user's bot in a child process. A worker would not do: running out of memory ends its host. */
export class BotProcess implements RunningBot {
  readonly #name: string;
  readonly #launch: BotLaunch;
  readonly #child: ChildProcess;
  readonly #gone: Promise<void>;
  readonly #output: BotOutput;
  #pending: { resolve: (answer: unknown) => void; reject: (error: Error) => void } | undefined;
  #backstop: NodeJS.Timeout | undefined;
  #lastReport: WatchdogReport | undefined;
  #fault: Error | undefined;
  #isLoading = true;
  #thinkingTime = 0;

  constructor(programs: string, { path, folder, number, print, ...options }: BotStart) {
    this.#name = path;
    this.#launch = {
      ...options,
      file: resolve(folder, path),
      inspectorPort: FIRST_INSPECTOR_PORT + number,
      loadTime: Math.max(LOAD_MS, options.moveTime),
      host: process.pid,
    };
    this.#child = fork(join(programs, 'bot.cjs'), [JSON.stringify(this.#launch)], {
      cwd: folder,
      detached: HAS_PROCESS_GROUPS,
      execArgv: [`--max-old-space-size=${options.memory}`],
      // In desktop VS Code the running program is Electron, which this turns into plain Node.
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc', 'pipe'],
    })
      .on('message', (reply) => this.#onReply(reply as BotReply | null))
      .on('error', (error) => this.#fail(`could not be run: ${error.message}`))
      .on('exit', () => this.#onExit())
      .on('close', (status, signal) => this.#onClose(status, signal));
    this.#gone = new Promise((resolve) =>
      this.#child.once('close', () => resolve()).once('error', () => resolve()),
    );
    this.#output = new BotOutput(this.#child, print);
    // Whatever its types say, Node gives no pipes at all once it is out of file descriptors.
    const pipes = this.#child.stdio as ChildProcess['stdio'] | undefined;
    if (!pipes) throw new Error(`${path} could not be run: too many files are open.`);
    // Loaded only now, since it would add a tenth to the extension's activation.
    const { createInterface } = process.getBuiltinModule('node:readline');
    createInterface(pipes[WATCHDOG_PIPE] as Readable).on('line', (line) =>
      this.#onReport(JSON.parse(line) as WatchdogReport),
    );
  }

  /** Whether the bot has failed or been stopped. It then answers no more. */
  get hasEnded(): boolean {
    return this.#fault !== undefined;
  }

  /** Whether it ended before its file had loaded, as another process for that file would. */
  get couldNotLoad(): boolean {
    return this.hasEnded && this.#isLoading;
  }

  /** Milliseconds that the bot has spent on its calls, without those spent in getting to it. */
  get thinkingTime(): number {
    return this.#thinkingTime;
  }

  /** Makes one call. It rejects with the bot's fault, in words, if there is one. */
  call(call: object): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#pending = { resolve, reject };
      if (this.#fault) {
        this.#settle();
        return;
      }
      const { debug, moveTime, loadTime } = this.#launch;
      const wait = moveTime + GRACE_MS + (this.#isLoading ? loadTime : 0);
      if (!debug)
        this.#backstop = setTimeout(() => this.#fail(tooSlow(this.#launch, this.#isLoading)), wait);
      this.#output.renewAllowance();
      this.#child.send(call, () => undefined);
    });
  }

  /** Ends the process and those that it started at once, and resolves when it has gone. */
  stop(): Promise<void> {
    this.#fail('was stopped.');
    return this.#gone;
  }

  #onReply(reply: BotReply | null): void {
    if (reply?.kind === 'loaded') this.#isLoading = false;
    if (reply?.kind === 'fault') this.#fail(reply.fault);
    if (reply?.kind !== 'answer') return;
    this.#output.release();
    this.#thinkingTime += reply.milliseconds;
    this.#settle(reply.answer);
  }

  #onReport(report: WatchdogReport): void {
    this.#lastReport = report;
    const { trouble, isLoading, stack } = report;
    if (trouble === 'growing') return;
    this.#isLoading = isLoading;
    const cause = trouble === 'slow' ? tooSlow(this.#launch, isLoading) : this.#tooLarge;
    this.#fail([cause, ...stack].join('\n'));
  }

  #onExit(): void {
    const { pid, stdio } = this.#child;
    if (pid !== undefined && HAS_PROCESS_GROUPS) endProcessGroup(pid);
    const timer = setTimeout(() => stdio.forEach((pipe) => pipe?.destroy()), LAST_WORDS_MS);
    this.#child.once('close', () => clearTimeout(timer));
  }

  #onClose(status: number | null, signal: string | null): void {
    const { trouble, stack = [] } = this.#lastReport ?? {};
    // Node aborts on a full heap, which Windows reports as a high status.
    const hasCrashed = signal === null ? (status ?? 0) > 128 : signal !== 'SIGKILL';
    if (trouble === 'bloated' || (hasCrashed && this.#output.looksLikeHeapDump)) {
      this.#fail([this.#tooLarge, ...stack].join('\n'));
      return;
    }
    this.#output.release();
    this.#fail(`ended its own process (${signal ?? `exit status ${status ?? 0}`}).`);
  }

  #fail(cause: string): void {
    this.#fault ??= new Error(`${this.#name} ${cause}`);
    const { pid, exitCode, signalCode } = this.#child;
    // The id of a process that has ended may be another's by now.
    if (pid !== undefined && exitCode === null && signalCode === null) endProcessGroup(pid);
    this.#settle();
  }

  #settle(answer?: unknown): void {
    clearTimeout(this.#backstop);
    if (this.#fault) this.#pending?.reject(this.#fault);
    else this.#pending?.resolve(answer);
    this.#pending = undefined;
  }

  get #tooLarge(): string {
    return `used more than its ${this.#launch.memory} MB of memory.`;
  }
}
