import { messageOf } from '../../engine/words.ts';
import type { Platform } from '../platform.ts';

/** A browser. `readProgram` gives the built worker, which may lie where no `Worker` could fetch it. */
export function webPlatform(readProgram: () => PromiseLike<Uint8Array>): Platform {
  let address: Promise<string> | undefined;
  const locateProgram = async (): Promise<string> =>
    URL.createObjectURL(
      new Blob([new Uint8Array(await readProgram())], { type: 'text/javascript' }),
    );

  return {
    coreCount: () => navigator.hardwareConcurrency,
    startThread(listener) {
      const starting = (address ??= locateProgram()).then((url) => {
        const worker = new Worker(url);
        worker.onmessage = ({ data }) => listener.onMessage(data);
        worker.onerror = ({ message }) => listener.onError(new Error(message));
        return worker;
      });
      const started = starting.catch((error: unknown) => {
        address = undefined;
        listener.onError(new Error(messageOf(error)));
      });
      return {
        post: (message) => void started.then((worker) => worker?.postMessage(message)),
        stop: () => void started.then((worker) => worker?.terminate()),
      };
    },
  };
}
