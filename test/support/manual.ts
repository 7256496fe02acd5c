import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from './cli.ts';

const pagesIn = (folder) =>
  readdirSync(join(projectRoot, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));

/** Every page that a user reads, by its path in the project. */
export const PAGES = ['README.md', ...pagesIn('docs'), ...pagesIn(join('media', 'walkthrough'))];

export const textOf = (page) => readFileSync(join(projectRoot, page), 'utf8');

/** The text of a page's code blocks in one language. */
export const blocksIn = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'))].map(
    (match) => match[1],
  );
