import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/**
 * Writes the licence of every package that a bundle has code from, as those licences require.
 * `inputs` are the bundled files as esbuild names them: from `root`, with forward slashes.
 */
export async function writeNotices(root, inputs) {
  const folders = new Set(inputs.flatMap((input) => input.match(PACKAGE_FOLDER) ?? []));
  const notices = await Promise.all([...folders].map((each) => noticeOf(path.join(root, each))));
  await writeFile(path.join(root, 'dist', 'NOTICES.txt'), notices.sort().join('\n\n'));
}

async function noticeOf(folder) {
  const read = (name) => readFile(path.join(folder, name), 'utf8');
  const { name, version, license, licenses } = JSON.parse(await read('package.json'));
  const files = await readdir(folder);
  const licenceFile = files.find((each) => /^licen[cs]e/i.test(each));
  // seedrandom has its licence at the end of its README alone.
  const text = licenceFile
    ? await read(licenceFile)
    : (await read('README.md')).match(/^Copyright [^]*/m)?.[0];
  if (!text) throw new Error(`${name} is bundled, but its licence cannot be found.`);
  const title = `${name} ${version} (${license ?? licenses[0].type})`;
  return `${title}\n${'='.repeat(title.length)}\n\n${text.trim()}\n`;
}
