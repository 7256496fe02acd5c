import { messageOf } from '../engine/words.ts';

/** Work for a thread, by name. A task takes its input, and a function to tell news with. */
export type Tasks = Readonly<Record<string, (input: never, tell: never) => unknown>>;

/** A request to run a task. */
export interface ToThread {
  readonly id: number;
  readonly name: string;
  readonly input: unknown;
}

/** News from a task, or its end. */
export interface FromThread {
  readonly id: number;
  readonly kind: 'news' | 'result' | 'error';
  readonly value: unknown;
}

/** A thread's side of a `TaskThread`: it gives the function that takes each request. */
export function serveTasks(
  tasks: Tasks,
  post: (message: FromThread) => void,
): (request: unknown) => void {
  async function run({ id, name, input }: ToThread): Promise<void> {
    const task = tasks[name] as (input: unknown, tell: (news: unknown) => void) => unknown;
    try {
      const value = await task(input, (news) => post({ id, kind: 'news', value: news }));
      post({ id, kind: 'result', value });
    } catch (error) {
      post({ id, kind: 'error', value: messageOf(error) });
    }
  }
  return (request) => void run(request as ToThread);
}
