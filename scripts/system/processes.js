import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { atExit } from './exit.js';
import { projectFolder } from './folders.js';
import { withDeadline } from './waiting.js';

/** @import { ChildProcess, SpawnOptions } from 'node:child_process' */
/** @typedef {SpawnOptions & { timeoutMs?: number }} RunOptions */

const LONGEST_RUN_MS = 10 * 60_000;
const GRACE_MS = 1000;
const onWindows = process.platform === 'win32';

/**
 * Finds a program on the PATH, as a shell would.
 * @param {string} name
 */
export function findOnPath(name) {
  const fileNames = onWindows ? [`${name}.exe`, `${name}.cmd`] : [name];
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => fileNames.map((fileName) => path.join(folder, fileName)))
    .find((file) => existsSync(file));
}

/**
 * Runs a program, by default in the project's folder, and rejects unless it succeeds in time.
 * With `stdio: 'pipe'` it runs silently: it resolves to its standard output, and all that it
 * printed goes into a rejection.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export async function run(program, args, { timeoutMs = LONGEST_RUN_MS, ...options } = {}) {
  const settings = /** @type {SpawnOptions} */ ({
    cwd: projectFolder,
    stdio: 'inherit',
    ...options,
  });
  // Windows starts a batch file only through its shell, which splits unquoted words at spaces.
  const child = program.endsWith('.cmd')
    ? spawn([program, ...args].map((word) => `"${word}"`).join(' '), { ...settings, shell: true })
    : spawn(program, args, settings);
  const end = atExit(() => child.kill());
  let output = '';
  let errors = '';
  child.stdout?.setEncoding('utf8').on('data', (text) => (output += text));
  child.stderr?.setEncoding('utf8').on('data', (text) => (errors += text));
  const command = `"${[path.basename(program), ...args].join(' ')}"`;
  try {
    const [code, signal] = await withDeadline(command, once(child, 'close'), timeoutMs);
    if (code !== 0) throw new Error(`${command} ended with ${signal ?? `exit code ${code}`}.`);
    return output;
  } catch (cause) {
    await stop(child);
    throw new Error(`${output}${errors}${/** @type {Error} */ (cause).message}`, { cause });
  } finally {
    end();
  }
}

/**
 * Gives a program that is still running a moment to end its own children, and then kills it.
 * @param {ChildProcess} child
 */
async function stop(child) {
  if (child.pid !== undefined && child.kill()) {
    const exit = withDeadline('a program to exit', once(child, 'exit'), GRACE_MS);
    await exit.catch(() => child.kill('SIGKILL'));
  }
  // A child of its own may hold these open, which would keep this process alive.
  child.stdout?.destroy();
  child.stderr?.destroy();
}

/**
 * Runs npm.
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function npm(args, options) {
  return run(findOnPath('npm') ?? 'npm', args, options);
}

/**
 * Tells whether a process with this id exists.
 * @param {number} pid
 */
export function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'EPERM';
  }
}

/**
 * Starts a Node.js program in a process group of its own, which `end` ends whole, as does exit.
 * @param {string} node
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 */
export function spawnGroup(node, args, env) {
  const child = spawn(node, args, { env, detached: !onWindows });
  const end = atExit(() => {
    if (child.pid !== undefined) killGroup(child.pid);
  });
  return { child, end };
}

/** @param {number} leader */
function killGroup(leader) {
  try {
    if (onWindows) spawnSync('taskkill', ['/pid', String(leader), '/t', '/f'], { timeout: 10_000 });
    else process.kill(-leader, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}
