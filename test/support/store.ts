import assert from 'node:assert/strict';
import { join } from 'node:path';
import { diskFolder } from '../../src/platform/node/diskFolder.ts';
import { GameStore } from '../../src/store/store.ts';

const QUIET = { onFailure: assert.ifError, onResultsChange() {}, onChange() {} };

/** One window's store, over a folder on the disk. `wrap` may change how its folders behave. */
export function storeIn(root, listener = {}, wrap = (folder) => folder) {
  return new GameStore((name) => wrap(diskFolder(join(root, name))), { ...QUIET, ...listener });
}

/** A folder that is no more than a map, for tests that are not about the disk. */
export function memoryFolder() {
  const files = new Map();
  return {
    placeOf: (name) => name,
    names: async () => [...files.keys()],
    has: async (name) => files.has(name),
    read: async (name) => files.get(name),
    write: async (name, text) => void files.set(name, text),
    replace: async (name, text) => files.has(name) && Boolean(files.set(name, text)),
    rename: async (from, to) => files.has(from) && files.set(to, files.get(from)).delete(from),
    delete: async (name) => void files.delete(name),
  };
}

/** A store of its own, in memory. */
export const storeInMemory = () => new GameStore(memoryFolder, QUIET);
