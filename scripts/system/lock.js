import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { atExit } from './exit.js';
import { cacheFolder } from './folders.js';
import { isRunning } from './processes.js';
import { waitFor } from './waiting.js';

const LONGEST_WAIT_MS = 15 * 60_000;

/**
 * Does the work while no other run is doing work of the same name.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} work
 */
export async function withLock(name, work) {
  mkdirSync(cacheFolder, { recursive: true });
  const lockFile = path.join(cacheFolder, `${name}.lock`);
  if (!tryToTake(lockFile)) {
    console.log(`Waiting for ${lockFile}…`);
    await waitFor(`another run to release ${lockFile}`, () => tryToTake(lockFile), LONGEST_WAIT_MS);
  }
  const release = atExit(() => rmSync(lockFile, { force: true }));
  return work().finally(release);
}

/** @param {string} lockFile */
function tryToTake(lockFile) {
  if (isAbandoned(lockFile)) rmSync(lockFile, { force: true });
  try {
    writeFileSync(lockFile, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'EEXIST') return false;
    throw error;
  }
}

/** @param {string} lockFile */
function isAbandoned(lockFile) {
  try {
    const holder = Number(readFileSync(lockFile, 'utf8'));
    return holder > 0 && !isRunning(holder);
  } catch {
    return false;
  }
}
