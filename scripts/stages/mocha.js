import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { provideChromium } from '../setup/chromium.js';
import { provideCodeServer, provideNewerCodeServer } from '../setup/codeServer.js';
import { packageExtension } from '../setup/extension.js';
import { projectFolder, temporaryFolder } from '../system/folders.js';
import { run } from '../system/processes.js';
import { collectTally } from './tally.js';

/** @import { Request } from '../test.js' */

const OF_BOTS = ['bots', 'runner'];
const DEADLINE_MS = 40 * 60_000;
const MOCHA = fileURLToPath(import.meta.resolve('mocha/bin/mocha.js'));
const REPORTER = path.join(import.meta.dirname, 'TallyReporter.cjs');
// Mocha's own choice leaves one core idle, which is half of a small machine.
const ON_EVERY_CORE = ['--parallel', `--jobs=${availableParallelism()}`];
// For tests that use no network: reading certificates would nearly double each process's start.
const OFFLINE = { NODE_EXTRA_CA_CERTS: undefined };

/**
 * Runs every test that needs no editor or browser, and installs nothing.
 * @param {Request} request
 */
export function runUnitSuite(request) {
  const ofOthers = testFilesIn(...OF_BOTS, 'webview', 'packages', 'vscode');
  const files = testFilesIn('.').filter((file) => !ofOthers.includes(file));
  return runMocha(files, ['--timeout=180s', ...ON_EVERY_CORE], request, OFFLINE);
}

/**
 * Runs the tests of bots, arenas and tournaments, which start many processes.
 * @param {Request} request
 */
export function runBotsSuite(request) {
  return runMocha(testFilesIn(...OF_BOTS), ['--timeout=120s', ...ON_EVERY_CORE], request, OFFLINE);
}

/**
 * Runs the tests of the built page, in Chromium.
 * @param {Request} request
 */
export async function runPageSuite(request) {
  // Installed up front, so that no test's time limit has to cover an install.
  await provideChromium();
  return runMocha(testFilesIn('webview'), ['--timeout=60s', ...ON_EVERY_CORE], request, OFFLINE);
}

/**
 * Runs the tests that make each package and install it.
 * @param {Request} request
 */
export function runPackagesSuite(request) {
  return runMocha(testFilesIn('packages'), ['--timeout=600s', '--slow=20s'], request);
}

/**
 * Runs the tests that drive the real workbench, with the packaged extension installed.
 * @param {Request} request
 */
export async function runWorkbenchSuite(request) {
  await provideCodeServer();
  return driveWorkbench(request);
}

/**
 * Runs those of them that are tagged for it on a newer VS Code.
 * @param {Request} request
 */
export async function runNewerSuite(request) {
  const grep = `^(?=.*@newer).*(${request.grep ?? ''})`;
  return driveWorkbench(
    { ...request, grep },
    { WHIST_CODE_SERVER: await provideNewerCodeServer() },
  );
}

/**
 * Lists the test files under some folders of `test`, in a fixed order. Their paths start at the
 * project's folder, since Mocha reads them as patterns and that folder's own path may hold brackets.
 * @param {string[]} folders
 */
export function testFilesIn(...folders) {
  return folders.flatMap((folder) =>
    readdirSync(path.join(projectFolder, 'test', folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.test.ts'))
      .sort()
      .map((file) => path.join('test', folder, file)),
  );
}

/**
 * @param {Request} request
 * @param {NodeJS.ProcessEnv} [env]
 */
async function driveWorkbench(request, env) {
  await provideChromium();
  await packageExtension();
  const hooks = path.join('test', 'vscode', 'workbench', 'support', 'hooks.ts');
  // On a busy machine the workbench itself now and then drops a click or a key.
  const options = ['--retries=2', '--timeout=300s', '--slow=0', `--require=${hooks}`];
  return runMocha(testFilesIn('vscode/workbench'), options, request, { ...OFFLINE, ...env });
}

/**
 * @param {string[]} files
 * @param {string[]} options
 * @param {Request} request
 * @param {NodeJS.ProcessEnv} [extraEnv]
 */
function runMocha(files, options, { full, grep, print }, extraEnv) {
  const tallyFile = path.join(temporaryFolder(), 'tally.json');
  const args = [
    ...['--import=tsx', MOCHA, '--exit', `--reporter=${REPORTER}`, ...options],
    ...(grep ? [`--grep=${grep}`] : []),
    ...files,
  ];
  const env = {
    ...process.env,
    ...extraEnv,
    WHIST_TALLY_FILE: tallyFile,
    // A test that is asked for by name always runs.
    WHIST_QUICK: full || grep ? undefined : 'true',
  };
  const mocha = run(process.execPath, args, { env, print, timeout: DEADLINE_MS });
  return collectTally(mocha, tallyFile);
}
