// `npm run breaks [-- TEXT]`: breaks each rule in turn, in a copy of the project, and expects a
// test to fail. With TEXT, it breaks only the rules whose wording holds it.
import { cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { projectFolder, temporaryFolder } from '../system/folders.js';
import { run } from '../system/processes.js';
import { TRIOS_BREAKS } from './trios.js';
import { WHIST_BREAKS } from './whist.js';

/** @import { Break } from './table.js' */

const FOLDERS = ['src', 'test', 'configs', 'docs', 'scripts'];
const FILES = ['package.json', 'tsconfig.json', 'esbuild.js', 'README.md'];
const MOCHA = path.join(projectFolder, 'node_modules', 'mocha', 'bin', 'mocha.js');
const CRASH_IN_SOURCE = /^(Reference|Type)Error.*\n.*\bsrc[\\/]/;
const REPORT = 'report.json';
// A break can make a game endless, and then no timer of mocha's gets a turn.
const DEADLINE_MS = 120_000;

const wanted = process.argv[2] ?? '';
const breaks = [...WHIST_BREAKS, ...TRIOS_BREAKS].filter(({ rule }) => rule.includes(wanted));
if (breaks.length === 0) giveUp(`No rule matches "${wanted}".`);

const copy = copyOfProject();
// A table's NPCs play in a built worker. It stays unbroken: each break is in code that a test imports.
await run(process.execPath, ['esbuild.js'], { cwd: copy });
for (const test of new Set(breaks.map(({ test }) => test))) {
  const { failure, fault } = await runTests(test);
  if (failure ?? fault) giveUp(`${test} does not pass with nothing broken: ${failure ?? fault}`);
}

let caught = 0;
for (const each of breaks) {
  const { failure, fault } = await runBroken(each);
  if (failure) caught++;
  const detail = failure ?? fault ?? `Every test in ${each.test} passed.`;
  console.log(`${failure ? 'caught' : 'MISSED'}  ${each.rule}\n          ${detail}`);
}
console.log(`\n${caught} of ${breaks.length} breaks were caught.`);
process.exitCode = caught === breaks.length ? 0 : 1;

/** @param {string} reason */
function giveUp(reason) {
  console.error(reason);
  process.exit(1);
}

function copyOfProject() {
  const folder = temporaryFolder();
  for (const name of [...FOLDERS, ...FILES]) {
    cpSync(path.join(projectFolder, name), path.join(folder, name), { recursive: true });
  }
  // A junction is the kind of link that Windows lets anyone make.
  const modules = 'node_modules';
  symlinkSync(path.join(projectFolder, modules), path.join(folder, modules), 'junction');
  return folder;
}

/** @param {Break} change */
async function runBroken({ file, text, replacement, test }) {
  const target = path.join(copy, file);
  const source = readFileSync(target, 'utf8');
  const parts = source.split(text);
  if (parts.length !== 2) return { fault: `${file} holds "${text}" ${parts.length - 1} times.` };
  writeFileSync(target, parts.join(replacement));
  return runTests(test).finally(() => writeFileSync(target, source));
}

/**
 * Runs a test file in the copy. A `failure` is the title of the first test to fail, and a `fault`
 * is why the tests gave no verdict.
 * @param {string} test
 * @returns {Promise<{ failure?: string, fault?: string }>}
 */
async function runTests(test) {
  const reportFile = path.join(copy, REPORT);
  rmSync(reportFile, { force: true });
  const options = ['--bail', '--exit', '--timeout=60s', '--reporter=json'];
  const args = ['--import=tsx', MOCHA, ...options, `--reporter-option=output=${REPORT}`, test];
  const env = { ...process.env, WHIST_CORPUS: undefined };
  const settings = { cwd: copy, env, stdio: 'pipe', timeout: DEADLINE_MS, killSignal: 'SIGKILL' };
  const error = await run(process.execPath, args, settings).catch((error) => error);
  if (!existsSync(reportFile)) return { fault: `The tests did not run. ${error?.message}` };

  const { tests, failures } = JSON.parse(readFileSync(reportFile, 'utf8'));
  if (failures.length === 0) return {};
  const [{ fullTitle, err }] = failures;
  // Mocha also lists failed hooks.
  const isTest = tests.some((each) => each.fullTitle === fullTitle);
  // Neither a busy machine nor a replacement that merely crashes says anything of the rule.
  const isAccident = err.code === 'ERR_MOCHA_TIMEOUT' || CRASH_IN_SOURCE.test(err.stack);
  return isTest && !isAccident ? { failure: fullTitle } : { fault: `${fullTitle}: ${err.message}` };
}
