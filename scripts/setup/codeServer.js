import { cpSync, existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { cacheFolder, temporaryFolder } from '../system/folders.js';
import { withLock } from '../system/lock.js';
import { npm } from '../system/processes.js';
import { LOWEST_VSCODE } from './extension.js';

/** code-server 4.x.y holds VS Code 1.x.y. */
const VERSION = LOWEST_VSCODE.replace(/^1/, '4');
const PACKAGE = path.join('node_modules', 'code-server');
const ENTRY = path.join('out', 'node', 'entry.js');
const QUIETLY = ['--no-audit', '--no-fund', '--loglevel=error'];

/** code-server's makers do not support Windows. */
export const RUNS_HERE = process.platform !== 'win32';

/**
 * Finds code-server, installing it on first use, and the Node.js that should run it.
 * @returns {Promise<{ node: string, entry: string }>}
 */
export async function provideCodeServer() {
  const chosen = process.env.WHIST_CODE_SERVER;
  if (chosen) return describeInstall(path.resolve(chosen));

  if (!RUNS_HERE) throw new Error('code-server does not run on Windows. Install desktop VS Code.');

  const folder = path.join(cacheFolder, `code-server-${VERSION}`);
  const finishedMark = path.join(folder, 'finished');
  await withLock('code-server', async () => {
    if (existsSync(finishedMark)) return;
    console.log(`Installing code-server in ${folder}; this takes a minute or two, once…`);
    // Not in place, because the native build fails under a path that has a space in it.
    const staging = temporaryFolder({ prefix: 'whist-' });
    await installIn(staging);
    moveFolder(staging, folder);
    writeFileSync(finishedMark, '');
  });
  return describeInstall(path.join(folder, PACKAGE));
}

/**
 * Understands an npm package, a standalone release and a conda environment.
 * @param {string} folder
 */
function describeInstall(folder) {
  const entries = [path.join(folder, ENTRY), path.join(folder, 'share', 'code-server', ENTRY)];
  const entry = entries.find((file) => existsSync(file));
  if (!entry) throw new Error(`There is no code-server in ${folder}: ${ENTRY} is missing.`);
  const ownNodes = [path.join(folder, 'lib', 'node'), path.join(folder, 'bin', 'node')];
  return { node: ownNodes.find((file) => existsSync(file)) ?? process.execPath, entry };
}

/**
 * Does what code-server's install script does, less the downloads from outside npm.
 * @param {string} folder
 */
async function installIn(folder) {
  const manifest = { private: true, dependencies: { 'code-server': VERSION } };
  writeFileSync(path.join(folder, 'package.json'), JSON.stringify(manifest));

  const vscode = path.join(folder, PACKAGE, 'lib', 'vscode');
  for (const cwd of [folder, vscode, path.join(vscode, 'extensions')]) {
    await npm(['install', '--omit=dev', '--ignore-scripts', ...QUIETLY], { cwd });
  }
  // The password check needs the first of these native modules, and output channels the second.
  const env = {
    ...ownHeaders(),
    ...process.env,
    npm_config_build_from_source: 'true',
    JOBS: 'max',
  };
  for (const [name, cwd] of [
    ['argon2', folder],
    ['@vscode/spdlog', vscode],
  ]) {
    await npm(['rebuild', name, ...QUIETLY], { cwd, env }).catch((cause) => {
      throw new Error(
        `Could not compile ${name}, which needs Node.js 20, Python, make and a C++ compiler.`,
        {
          cause,
        },
      );
    });
  }
}

/** Points node-gyp at the headers that came with Node.js, which it would otherwise download. */
function ownHeaders() {
  const prefix = path.resolve(process.execPath, '..', '..');
  const hasHeaders = existsSync(path.join(prefix, 'include', 'node', 'node.h'));
  return hasHeaders ? { npm_config_nodedir: prefix } : {};
}

/**
 * @param {string} from
 * @param {string} to
 */
function moveFolder(from, to) {
  rmSync(to, { recursive: true, force: true, maxRetries: 5 });
  try {
    renameSync(from, to);
  } catch {
    // Renaming does not work from one disk to another.
    cpSync(from, to, { recursive: true, verbatimSymlinks: true });
  }
}
