import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';

const RELATIVE_IMAGE = /!\[[^\]]*\]\((?!https:)[^)]*\)\n*/g;
const TABLE_OF_PAGES = /^## Manual\n\n(\|.*\n)+\n/m;
const RELATIVE_LINK = /\[([^\]]*)\]\((?!https:)[^)]*\)/g;

/**
 * Writes the README as the extension's store page. vsce refuses relative links and pictures until
 * package.json names a repository to serve them from, so they are left out till then.
 */
export async function writeStorePage(root) {
  const read = (name) => readFile(path.join(root, name), 'utf8');
  const { repository, vsce } = JSON.parse(await read('package.json'));
  const text = await read('README.md');
  await writeFile(
    path.join(root, vsce.readmePath),
    repository
      ? text
      : text.replace(TABLE_OF_PAGES, '').replace(RELATIVE_IMAGE, '').replace(RELATIVE_LINK, '$1'),
  );
}
