import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Platform } from '../platform.ts';
import { BotProcess } from './bot/process.ts';

/** Node.js, with the built programs in a folder. */
export function nodePlatform(programs: string): Platform {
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
    startBot: (start) => new BotProcess(programs, start),
  };
}
