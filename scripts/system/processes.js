import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { atExit } from './exit.js';
import { projectFolder } from './folders.js';

/** @import { SpawnOptions } from 'node:child_process' */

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
 * Runs a program, by default in the project's folder, and rejects unless it succeeds.
 * With `stdio: 'pipe'` it runs silently: it resolves to its standard output, and all that it
 * printed goes into a rejection.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export async function run(program, args, options = {}) {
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
  const [code, signal] = await once(child, 'close').finally(end);
  if (code !== 0) {
    const command = [path.basename(program), ...args].join(' ');
    throw new Error(`${output}${errors}"${command}" ended with ${signal ?? `exit code ${code}`}.`);
  }
  return output;
}

/**
 * Runs npm.
 * @param {string[]} args
 * @param {SpawnOptions} [options]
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
    if (onWindows) spawnSync('taskkill', ['/pid', String(leader), '/t', '/f']);
    else process.kill(-leader, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}
