import { readFileSync } from 'node:fs';
import path from 'node:path';
import { projectFolder, temporaryFolder } from '../system/folders.js';
import { withLock } from '../system/lock.js';
import { npm, run } from '../system/processes.js';

const manifest = JSON.parse(readFileSync(path.join(projectFolder, 'package.json'), 'utf8'));

/** The name by which VS Code knows the extension. */
export const extensionId = `${manifest.publisher}.${manifest.name}`;

/** The version of VS Code that the tests run in, which is the lowest that the extension supports. */
export const LOWEST_VSCODE = '1.100.3';

/** Builds the extension into dist. */
export function buildExtension() {
  return withLock('build', () => run(process.execPath, ['esbuild.js']));
}

/** Builds and packages the extension, and returns the path of a temporary .vsix file. */
export async function packageExtension() {
  const vsix = path.join(temporaryFolder(), 'extension.vsix');
  const args = ['run', '--silent', 'package', '--', '--out', vsix];
  await withLock('build', () => npm(args, { stdio: 'pipe' }));
  return vsix;
}
