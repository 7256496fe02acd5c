import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { projectFolder } from '../system/folders.js';

/**
 * Lists the test files under a folder of the project, in a fixed order.
 * @param {string[]} segments
 */
export function testFilesUnder(...segments) {
  const folder = path.join(projectFolder, ...segments);
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.test.ts'))
    .sort()
    .map((file) => path.join(folder, file));
}
