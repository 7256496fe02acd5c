import { parentPort } from 'node:worker_threads';
import { messageOf } from '../../engine/words.ts';
import { TASKS, type FromWorker, type ToWorker } from '../tasks.ts';

async function runTask({ id, name, input }: ToWorker): Promise<void> {
  const post = (kind: FromWorker['kind'], value: unknown): void =>
    parentPort?.postMessage({ id, kind, value } satisfies FromWorker);
  try {
    const task = TASKS[name] as (input: unknown, tell: (news: unknown) => void) => unknown;
    post('result', await task(input, (news) => post('news', news)));
  } catch (error) {
    post('error', messageOf(error));
  }
}

parentPort?.on('message', (request: ToWorker) => void runTask(request));
