import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { npm } from '../../scripts/system/processes.js';
import { folderWith } from '../support/cli.ts';

export const PACKAGE = 'whist-and-three-trios';
export const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');

let packed;

/** The file that `npm pack` makes, made once for all the tests. */
export function tarball() {
  const folder = folderWith();
  return (packed ??= npm(['pack', '--pack-destination', folder], { stdio: 'pipe' }).then(() =>
    join(folder, readdirSync(folder)[0]),
  ));
}

/** Installs the package from a tarball or a git URL into a project's folder. */
export function install(source, cwd) {
  // npm 12 installs from git only when told that it may.
  const flags = ['--no-audit', '--prefer-offline', '--allow-git=all'];
  return npm(['install', ...flags, source], { cwd, stdio: 'pipe' });
}
