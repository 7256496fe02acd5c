import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { projectFolder } from '../system/folders.js';
import { withLock } from '../system/lock.js';
import { npm } from '../system/processes.js';

/** Installs the project's packages, unless node_modules already matches the lock file. */
export function installDependencies() {
  return withLock('dependencies', async () => {
    if (areUpToDate()) return;
    console.log('Installing dependencies…');
    // No package needs its install script, and some of those scripts download programs.
    await npm(['install', '--include=dev', '--no-save', '--ignore-scripts', '--no-audit']);
  });
}

function areUpToDate() {
  const wanted = packagesIn(path.join(projectFolder, 'package-lock.json'));
  // npm writes this file last, so an interrupted install leaves it missing or behind.
  const installed = packagesIn(path.join(projectFolder, 'node_modules', '.package-lock.json'));
  const required = Object.entries(wanted).filter(([folder, { optional }]) => folder && !optional);
  return (
    required.length > 0 &&
    required.every(([folder, { version }]) => installed[folder]?.version === version)
  );
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}
