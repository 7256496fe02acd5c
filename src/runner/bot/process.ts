import { fork, type ChildProcess } from 'node:child_process';
import { basename, join, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { messageOf } from '../../engine/words.ts';
import type { PlayerCall } from '../remotePlayer.ts';
import type { Runtime } from '../runtime.ts';
import { WATCHDOG_PIPE, type BotLaunch, type BotReply, type WatchdogReport } from './messages.ts';
import { BotOutput } from './output.ts';

const FIRST_INSPECTOR_PORT = 9229;
/** The process keeps its own time. This long after the limit, it is taken to be beyond doing so. */
const GRACE_MS = 15_000;

/** A user's bot in a child process. A worker would not do: running out of memory ends its host. */
export class BotProcess {
  readonly #name: string;
  readonly #runtime: Runtime;
  readonly #child: ChildProcess;
  readonly #gone: Promise<void>;
  readonly #output: BotOutput;
  #pending: { resolve: (answer: unknown) => void; reject: (error: Error) => void } | undefined;
  #backstop: NodeJS.Timeout | undefined;
  #lastReport: WatchdogReport | undefined;
  #fault: Error | undefined;
  #thinkingTime = 0;

  /** `number` tells the bots of one game apart, for their inspectors' ports. */
  constructor(path: string, runtime: Runtime, number = 0) {
    this.#name = path;
    this.#runtime = runtime;
    const { folder, ...options } = runtime.bots;
    const launch: BotLaunch = {
      ...options,
      file: resolve(folder, path),
      inspectorPort: FIRST_INSPECTOR_PORT + number,
    };
    this.#child = fork(join(runtime.programs, 'bot.cjs'), [JSON.stringify(launch)], {
      cwd: folder,
      execArgv: [`--max-old-space-size=${options.memory}`],
      // In desktop VS Code the running program is Electron, which this turns into plain Node.
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc', 'pipe'],
    })
      .on('message', (reply) => this.#onReply(reply as BotReply | null))
      .on('error', (error) => this.#fail(`could not be run: ${error.message}`))
      .on('close', (status, signal) => this.#fail(this.#causeOfDeath(status, signal)));
    this.#gone = new Promise((resolve) =>
      this.#child.once('exit', () => resolve()).once('error', () => resolve()),
    );
    this.#output = new BotOutput(this.#child, (line) =>
      runtime.print(`[${basename(path)}] ${line}`),
    );
    // Whatever its types say, Node gives no pipes at all once it is out of file descriptors.
    const pipes = this.#child.stdio as ChildProcess['stdio'] | undefined;
    if (!pipes) throw new Error(`${path} could not be run: too many files are open.`);
    // Loaded only now, since it would add a tenth to the extension's activation.
    const { createInterface } = process.getBuiltinModule('node:readline');
    createInterface(pipes[WATCHDOG_PIPE] as Readable).on('line', (line) => {
      this.#lastReport = JSON.parse(line) as WatchdogReport;
      if (this.#lastReport.finding !== 'growing') this.#fail(this.#causeOfDeath(null, null));
    });
  }

  /** Whether the bot has failed or been stopped. It then answers no more. */
  get hasEnded(): boolean {
    return this.#fault !== undefined;
  }

  /** Milliseconds that the bot has spent on its calls, without those spent in getting to it. */
  get thinkingTime(): number {
    return this.#thinkingTime;
  }

  /** Makes one call. It rejects with the bot's fault, in words, if there is one. */
  call(call: PlayerCall): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#pending = { resolve, reject };
      if (this.#fault) {
        this.#settle();
        return;
      }
      const { debug, moveTime } = this.#runtime.bots;
      if (!debug) this.#backstop = setTimeout(() => this.#fail(this.#tooSlow), moveTime + GRACE_MS);
      this.#output.renewAllowance();
      this.#child.send(call, () => undefined);
    });
  }

  /** Tells the bot the last events of its game. A fault now decides nothing, and is only printed. */
  async hearOut(player: { flush(): Promise<void> }): Promise<void> {
    if (this.hasEnded) return;
    await player.flush().catch((error: unknown) => {
      for (const line of messageOf(error).split('\n')) this.#runtime.print(line);
    });
  }

  /** Ends the process at once, and resolves when it has gone. */
  stop(): Promise<void> {
    this.#fail('was stopped.');
    return this.#gone;
  }

  #onReply(reply: BotReply | null): void {
    if (reply?.kind === 'fault') this.#fail(reply.fault);
    if (reply?.kind !== 'answer') return;
    this.#thinkingTime += reply.milliseconds;
    this.#settle(reply.answer);
  }

  #fail(cause: string): void {
    this.#fault ??= new Error(`${this.#name} ${cause}`);
    this.#child.kill('SIGKILL');
    this.#settle();
  }

  #settle(answer?: unknown): void {
    clearTimeout(this.#backstop);
    if (this.#fault) this.#pending?.reject(this.#fault);
    else this.#pending?.resolve(answer);
    this.#pending = undefined;
  }

  get #tooSlow(): string {
    return `took more than its ${this.#runtime.bots.moveTime} ms.`;
  }

  #causeOfDeath(status: number | null, signal: string | null): string {
    const { finding, stack = [] } = this.#lastReport ?? {};
    if (finding === 'slow') return [this.#tooSlow, ...stack].join('\n');
    if (finding === 'bloated' || this.#output.hasSeenHeapOverflow) {
      return [`used more than its ${this.#runtime.bots.memory} MB of memory.`, ...stack].join('\n');
    }
    return `ended its own process (${signal ?? `exit status ${status ?? 0}`}).`;
  }
}
