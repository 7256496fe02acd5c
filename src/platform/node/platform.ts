import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { botKindOf } from '../../engine/play/bots.ts';
import type { Platform } from '../platform.ts';
import { Keeper } from './bot/keeper.ts';
import { ModuleBot } from './bot/module.ts';
import { ProgramBot } from './bot/program.ts';

/** Node.js, with the built programs in a folder. */
export function nodePlatform(programs: string): Platform {
  const keeper = new Keeper(programs);
  return {
    coreCount: availableParallelism,
    startThread(listener) {
      const worker = new Worker(join(programs, 'worker.cjs'), { execArgv: [] })
        .on('message', (message) => listener.onMessage(message))
        .on('error', (error) => listener.onError(error));
      return {
        post: (message) => worker.postMessage(message),
        stop: () => void worker.terminate(),
      };
    },
    startBot: (start) =>
      botKindOf(start.type) === 'module'
        ? new ModuleBot(programs, start)
        : new ProgramBot(keeper, start),
  };
}
