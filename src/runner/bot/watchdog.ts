import { writeSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { setTimeout } from 'node:timers/promises';
import { isBotsOwn } from './load.ts';
import { WATCHDOG_PIPE, type BotLaunch, type WatchdogReport } from './messages.ts';

const LOOK_EVERY_MS = 50;
const LOOK_WHEN_IDLE_MS = 2000;
const LONGEST_WAIT_FOR_STACK_MS = 1000;
const MOST_FRAMES = 10;
const MEGABYTE = 1024 * 1024;

/** What the bot's thread shares with its watchdog. */
export interface WatchdogData extends BotLaunch {
  /** One integer, which rises when a call starts and again when it ends: odd during a call. */
  readonly calls: Int32Array;
}

/**
 * Watches each call from a second thread, which still runs when the bot's is stuck. It can thus
 * tell where a bot loops, catch memory outside the heap, and end a bot whose host has gone.
 */
export async function watch({ calls, moveTime, memory, debug }: WatchdogData): Promise<never> {
  const baseline = process.memoryUsage.rss();
  const host = process.ppid;
  // Node holds the heap to the limit itself. Twice that leaves room for garbage and code.
  const isBloated = (): boolean =>
    process.memoryUsage.rss() - baseline > (2 * memory + 64) * MEGABYTE;
  for (;;) {
    const call = Atomics.load(calls, 0);
    if (isBloated()) await endFor('bloated');
    if (call % 2 === 0) {
      const hasWaited = Atomics.wait(calls, 0, call, LOOK_WHEN_IDLE_MS) === 'timed-out';
      if (hasWaited && !isRunning(host)) process.kill(process.pid, 'SIGKILL');
      continue;
    }
    const deadline = debug ? Infinity : performance.now() + moveTime;
    const atStart = process.memoryUsage.rss();
    let hasNotedGrowth = debug !== undefined;
    while (Atomics.wait(calls, 0, call, LOOK_EVERY_MS) === 'timed-out') {
      if (isBloated()) await endFor('bloated');
      if (performance.now() > deadline) await endFor('slow');
      if (!hasNotedGrowth && process.memoryUsage.rss() - atStart > (memory / 4) * MEGABYTE) {
        hasNotedGrowth = true;
        await report('growing');
      }
    }
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function endFor(finding: WatchdogReport['finding']): Promise<void> {
  try {
    await report(finding);
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}

async function report(finding: WatchdogReport['finding']): Promise<void> {
  const stack = await stackOfMainThread();
  writeSync(WATCHDOG_PIPE, `${JSON.stringify({ finding, stack } satisfies WatchdogReport)}\n`);
}

/** Where the bot's thread is. There is no stack when it is only waiting for a promise. */
async function stackOfMainThread(): Promise<string[]> {
  const session = new Session();
  session.connectToMainThread();
  const urls = new Map<string, string>();
  session.on('Debugger.scriptParsed', ({ params }) => urls.set(params.scriptId, params.url));
  const paused = new Promise<string[]>((resolve) => {
    session.once('Debugger.paused', ({ params }) => {
      const frames = params.callFrames.map(({ functionName, location }) => {
        const place = `${urls.get(location.scriptId) ?? ''}:${location.lineNumber + 1}:${(location.columnNumber ?? 0) + 1}`;
        return `    at ${functionName || '<anonymous>'} (${place})`;
      });
      resolve(frames.filter(isBotsOwn).slice(0, MOST_FRAMES));
    });
  });
  for (const command of ['Debugger.enable', 'Debugger.pause'])
    session.post(command).catch(() => undefined);
  const stack = await Promise.race([paused, setTimeout(LONGEST_WAIT_FOR_STACK_MS, [])]);
  session.disconnect();
  return stack;
}
