import { readFile, writeFile } from 'node:fs/promises';

const RELATIVE_IMAGE = /!\[[^\]]*\]\((?!https:)[^)]*\)\n*/g;
const RELATIVE_LINK = /\[([^\]]*)\]\((?!https:)[^)]*\)/g;

/**
 * Writes the README as the extension's store page. vsce refuses relative links and pictures until
 * package.json names a repository to serve them from, so they are left out.
 */
export async function writeStorePage(readme, storePage) {
  const text = await readFile(readme, 'utf8');
  await writeFile(storePage, text.replace(RELATIVE_IMAGE, '').replace(RELATIVE_LINK, '$1'));
}
