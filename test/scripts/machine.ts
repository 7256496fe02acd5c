import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { run } from '../../scripts/system/processes.js';
import { folderWith, projectRoot } from '../support/cli.ts';

/** Windows cannot start the shell scripts that stand in for programs here. */
export const describeOnUnix = process.platform === 'win32' ? describe.skip : describe;

/** A folder for the PATH, with a shell script for each name. */
export function programs(scripts) {
  const folder = folderWith();
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return folder;
}

/** An expression for the exports of a file under scripts. */
export function exportsOf(file) {
  return `(await import(${JSON.stringify(pathToFileURL(join(projectRoot, 'scripts', file)))}))`;
}

/** Runs code with no variables but these, and by default an empty cache. Returns what it prints. */
export function onMachine(env, code) {
  return run(process.execPath, ['--input-type=module', '--eval', code], {
    env: { WHIST_CACHE: folderWith(), ...env },
    stdio: 'pipe',
  });
}
