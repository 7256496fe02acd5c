import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { cacheFolder } from '../system/folders.js';
import { withLock } from '../system/lock.js';
import { npm } from '../system/processes.js';

/** This release holds VS Code 1.100, the lowest version that the extension supports. */
const VERSION = '4.100.3';
const ENTRY = path.join('out', 'node', 'entry.js');

/**
 * Finds code-server, installing it on first use, and the Node.js that should run it.
 * @returns {Promise<{ node: string, entry: string }>}
 */
export async function provideCodeServer() {
  const chosen = process.env.WHIST_CODE_SERVER;
  if (chosen) return describeInstall(path.resolve(chosen));

  const folder = path.join(cacheFolder, `code-server-${VERSION}`);
  const packageFolder = path.join(folder, 'node_modules', 'code-server');
  const finishedMark = path.join(folder, 'finished');
  await withLock('code-server', async () => {
    if (existsSync(finishedMark)) return;
    await install(folder, packageFolder);
    writeFileSync(finishedMark, '');
  });
  return describeInstall(packageFolder);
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
 * Does by hand what code-server's install script does, less the downloads from outside npm.
 * @param {string} folder
 * @param {string} packageFolder
 */
async function install(folder, packageFolder) {
  console.log(`Installing code-server ${VERSION} in ${folder}; this takes a minute or two, once…`);
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  mkdirSync(folder, { recursive: true });
  const manifest = { private: true, dependencies: { 'code-server': VERSION } };
  writeFileSync(path.join(folder, 'package.json'), JSON.stringify(manifest));

  const vscode = path.join(packageFolder, 'lib', 'vscode');
  const quietly = ['--no-audit', '--no-fund', '--loglevel=error'];
  for (const cwd of [folder, vscode, path.join(vscode, 'extensions')]) {
    await npm(['install', '--omit=dev', '--ignore-scripts', ...quietly], { cwd });
  }
  // The password check needs this one native module.
  const env = { ...process.env, npm_config_build_from_source: 'true' };
  await npm(['rebuild', 'argon2', ...quietly], { cwd: folder, env });
}
