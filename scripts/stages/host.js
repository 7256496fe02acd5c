import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { launchBrowser, logIn } from '../editor/browser.js';
import { CodeServer } from '../editor/CodeServer.js';
import { hasDisplay } from '../editor/desktop.js';
import { prepareProfile } from '../editor/profile.js';
import { LOWEST_VSCODE } from '../setup/extension.js';
import {
  cacheFolder,
  projectFolder,
  temporaryFolder,
  temporaryWorkspace,
} from '../system/folders.js';
import { withLock } from '../system/lock.js';
import { isRunning } from '../system/processes.js';
import { waitFor, withDeadline } from '../system/waiting.js';
import { collectTally, sum } from './tally.js';
import { testFilesUnder } from './testFiles.js';

/**
 * The bundled entry, and the variables that tell it what to run and where to report.
 * @typedef {object} Suite
 * @property {string} entry
 * @property {Record<'WHIST_TALLY_FILE' | 'WHIST_TRANSCRIPT_FILE' | 'WHIST_GREP', string>} env
 */

const DEADLINE_MS = 10 * 60_000;

/**
 * Runs the tests inside a real extension host: desktop VS Code's, or failing that code-server's.
 * @param {string} [grep]
 */
export async function runHostSuite(grep = '') {
  const files = testFilesUnder('test', 'vscode', 'host');
  if (files.length === 0) return sum([]);

  const reports = temporaryFolder();
  const tallyFile = path.join(reports, 'tally.json');
  const transcript = path.join(reports, 'transcript.txt');
  const suite = {
    entry: await bundle(files),
    env: { WHIST_TALLY_FILE: tallyFile, WHIST_TRANSCRIPT_FILE: transcript, WHIST_GREP: grep },
  };
  const desktop = await downloadDesktop();
  const running = desktop ? runOnDesktop(desktop, suite) : runInCodeServer(suite);
  const printTranscript = () => {
    if (existsSync(transcript)) console.log(readFileSync(transcript, 'utf8'));
  };
  return collectTally(running.finally(printTranscript), tallyFile);
}

/** @param {string[]} files */
async function bundle(files) {
  // Only code inside the extension's folder is handed the same `vscode` object as the extension.
  const outdir = temporaryFolder({ parent: path.join(projectFolder, '.vscode-test') });
  await build({
    entryPoints: [path.join(projectFolder, 'test', 'vscode', 'host', 'index.ts'), ...files],
    outdir,
    outExtension: { '.js': '.cjs' },
    bundle: true,
    platform: 'node',
    external: ['vscode', 'mocha'],
  });
  return path.join(outdir, 'index.cjs');
}

async function downloadDesktop() {
  try {
    if (!hasDisplay()) throw new Error('there is no display');
    const options = { version: LOWEST_VSCODE, cachePath: cacheFolder };
    return await withLock('vscode', () => downloadAndUnzipVSCode(options));
  } catch (error) {
    const reason = error instanceof Error ? error.message : error;
    console.log(`Using code-server, as desktop VS Code is not available: ${reason}`);
    return undefined;
  }
}

/**
 * @param {string} vscodeExecutablePath
 * @param {Suite} suite
 */
function runOnDesktop(vscodeExecutablePath, { entry, env }) {
  const { userData } = prepareProfile(temporaryFolder());
  const tests = runTests({
    vscodeExecutablePath,
    extensionDevelopmentPath: projectFolder,
    extensionTestsPath: entry,
    extensionTestsEnv: env,
    launchArgs: [temporaryWorkspace(), '--disable-extensions', `--user-data-dir=${userData}`],
  });
  return withDeadline(tests, DEADLINE_MS);
}

/** @param {Suite} suite */
async function runInCodeServer({ entry, env }) {
  const server = await CodeServer.start(prepareProfile(temporaryFolder()), { env });
  const url = server.windowUrl(temporaryWorkspace());
  const payload = [
    ['extensionDevelopmentPath', server.remoteUri(projectFolder)],
    ['extensionTestsPath', server.remoteUri(entry)],
  ];
  url.searchParams.set('payload', JSON.stringify(payload));

  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await logIn(page.context(), server);
    await page.goto(url.href, { waitUntil: 'commit' });
    const host = await waitFor('an extension host', () => server.extensionHosts[0], 120_000);
    const hasReported = () => {
      // Asked in this order, a host that reports and then exits is never taken for a crash.
      const isAlive = isRunning(host) && !server.hasEnded && browser.isConnected();
      if (existsSync(env.WHIST_TALLY_FILE)) return true;
      if (!isAlive) throw new Error(`The editor died before the suite ended:\n${server.lastWords}`);
      return false;
    };
    await waitFor('the suite to end', hasReported, DEADLINE_MS);
  } finally {
    await browser.close();
    await server.stop();
  }
}
