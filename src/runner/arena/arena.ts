import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { isBot } from '../../engine/game.ts';
import type { Position } from '../../engine/games.ts';
import { Cancelled, EngineWorker } from '../engineWorker.ts';
import type { Runtime } from '../runtime.ts';
import type { ArenaReport } from './report.ts';
import { addTally, emptyTally, wantsLosses, type Loss } from './tally.ts';

export const MAX_GAMES = 1_000_000_000;
export const MAX_WORKERS = 256;

/** A batch is sized to take about this long: rare messages, yet little lost on a cancel. */
const BATCH_MS = 100;
/** How long a worker is given to end its bots. */
const DISMISSAL_MS = 3000;

/** How an arena is to run. */
export interface ArenaOptions {
  /** It is rounded up to whole blocks. */
  readonly games: number;
  readonly runtime: Runtime;
  readonly workers?: number;
  /** A folder for the record of every game. */
  readonly records?: string;
  /** Once aborted, the result is that of the blocks finished so far. */
  readonly signal: AbortSignal;
  readonly onProgress: (played: number, planned: number) => void;
}

/** What an arena found, and some of the games that its first entrant lost. */
export interface ArenaResult {
  readonly report: ArenaReport;
  readonly losses: Loss[];
}

/** Plays a position's players against each other on all cores. */
export async function runArena(position: Position, options: ArenaOptions): Promise<ArenaResult> {
  const { signal, records, onProgress } = options;
  const { print, ...runtime } = options.runtime;
  const blockSize = position.game.seats.length;
  const blocks = Math.ceil(options.games / blockSize);
  const tally = emptyTally(blockSize);
  const hasBots = position.game.seats.some((seat) =>
    isBot(position.game.occupant(position.state, seat).type),
  );
  let nextBlock = 0;

  async function keepBusy(worker: EngineWorker): Promise<void> {
    for (let size = 1; nextBlock < blocks && !signal.aborted;) {
      const firstBlock = nextBlock;
      const blockCount = Math.min(size, blocks - nextBlock);
      nextBlock += blockCount;
      const startedAt = performance.now();
      const batch = {
        game: position.game.id,
        start: position.state,
        firstBlock,
        blockCount,
        runtime,
        records,
        keepsLosses: wantsLosses(tally),
      };
      addTally(tally, await worker.run('playBlocks', batch, print));
      onProgress(tally.blocks * blockSize, blocks * blockSize);
      size = performance.now() - startedAt < BATCH_MS ? size * 2 : Math.ceil(size / 2);
    }
  }

  const length = Math.min(options.workers ?? availableParallelism(), blocks);
  const workers = Array.from({ length }, () => new EngineWorker(runtime.programs));
  const close = async (worker: EngineWorker): Promise<void> => {
    if (hasBots)
      await Promise.race([
        worker.run('dismissBots', undefined),
        setTimeout(DISMISSAL_MS, undefined, { ref: false }),
      ]);
    worker.stop();
  };
  const cancel = (): void => workers.forEach((worker) => worker.abandonTasks());
  signal.addEventListener('abort', cancel);
  onProgress(0, blocks * blockSize);
  try {
    await Promise.all(workers.map(keepBusy));
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
  } finally {
    signal.removeEventListener('abort', cancel);
    await Promise.allSettled(workers.map(close));
  }
  // Loaded only now, since its statistics library would slow the extension's activation.
  const { reportOf } = await import('./report.ts');
  return { report: reportOf(position, tally), losses: tally.losses };
}
