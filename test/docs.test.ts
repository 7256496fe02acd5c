import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { folderWith, projectRoot, run } from './support/cli.ts';

const PAGES = [
  'README.md',
  ...readdirSync(join(projectRoot, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];
const textOf = (page) => readFileSync(join(projectRoot, page), 'utf8');
const blocksIn = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'))].map(
    (match) => match[1],
  );

describe('The manual', () => {
  it('links only to files that exist', () => {
    const links = PAGES.flatMap((page) =>
      [...textOf(page).matchAll(/\]\(([^)#:]+)[)#]/g)].map((match) =>
        join(dirname(page), match[1]),
      ),
    );
    assert.ok(links.length > 10);
    assert.deepEqual(
      links.filter((link) => !existsSync(join(projectRoot, link))),
      [],
    );
  });

  it('shows commands that run', () => {
    const cwd = folderWith();
    const commands = PAGES.flatMap((page) => blocksIn(page, 'sh')).flatMap(
      (block) => block.match(/^(whist|three-trios) .*/gm) ?? [],
    );
    assert.ok(commands.length > 3);
    for (const [command, ...args] of commands.map((line) => line.split(' '))) {
      assert.equal(run(command, args, { cwd }).status, 0, `${command} ${args.join(' ')}`);
    }
  });

  it('shows a bot that plays', () => {
    const cwd = folderWith({ 'shown.mjs': blocksIn(join('docs', 'bots.md'), 'js')[0] });
    assert.notEqual(
      run('whist', ['legal', '--players', 'shown.mjs,legal,legal,legal', '--json'], { cwd }).json
        .winner,
      null,
    );
  });
});
