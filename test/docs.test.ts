import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { definitionOf } from '../src/engine/games.ts';
import { isLevel } from '../src/engine/play/playerTypes.ts';
import { TRIOS_NPCS } from '../src/engine/trios/players/npcs.ts';
import { VARIANT_TEXTS } from '../src/engine/trios/variants.ts';
import { keysOf } from '../src/engine/whichGame.ts';
import { WHIST_NPCS } from '../src/engine/whist/players/npcs.ts';
import { MOST_PEOPLE } from '../src/friends/guestList.ts';
import { MOST_ONLOOKERS } from '../src/friends/hostedTable.ts';
import { SUMMARY_MS, UNDO_MS } from '../src/friends/waits.ts';
import { LIMITS } from '../src/platform/node/server.ts';
import { LONGEST_NAME } from '../src/protocol/friends.ts';
import { CLUB_PBN } from './support/boards.ts';
import { folderWith, projectRoot, run } from './support/cli.ts';
import { blocksIn, PAGES, textOf } from './support/manual.ts';

const shown = (language) => PAGES.flatMap((page) => blocksIn(page, language));
const matchesIn = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const isMissing = (file) => !existsSync(join(projectRoot, file));

function assertEach(items, check) {
  assert.notEqual(items.length, 0);
  items.forEach(check);
}

function assertRuns(command, args, cwd) {
  const result = run(command, args, { cwd });
  assert.equal(result.status, 0, `${command} ${args.join(' ')}\n${result.stderr}`);
  return result;
}

describe('The manual', () => {
  it('links only to files that exist', () => {
    const links = PAGES.flatMap((page) =>
      matchesIn(textOf(page), /\]\(([^)#:]+)[)#]/g).map((link) => join(dirname(page), link)),
    );
    assertEach(links, (link) => assert.ok(!isMissing(link), link));
  });

  it('links only to headings that exist', () => {
    const anchorsOf = (page) =>
      matchesIn(textOf(page), /^#+ (.*)/gm).map((heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
    const links = PAGES.flatMap((page) =>
      [...textOf(page).matchAll(/\]\(([^)#:]*)#([^)]+)\)/g)].map(([, file, anchor]) => ({
        page: file ? join(dirname(page), file) : page,
        anchor,
      })),
    );
    assert.notEqual(links.length, 0);
    assert.deepEqual(
      links.filter(({ page, anchor }) => !anchorsOf(page).includes(anchor)),
      [],
    );
  });

  it('lists each of its pages in the README', () => {
    const listed = matchesIn(textOf('README.md'), /\]\(docs\/([\w-]+\.md)/g);
    assertEach(
      PAGES.filter((page) => dirname(page) === 'docs'),
      (page) => assert.ok(listed.map((name) => join('docs', name)).includes(page), page),
    );
  });

  it('names only npm scripts that exist', () => {
    const { scripts } = JSON.parse(textOf('package.json'));
    const named = PAGES.flatMap((page) => matchesIn(textOf(page), /npm run (\w+)/g));
    assertEach(named, (name) => assert.ok(name in scripts, name));
  });

  it('shows commands that run', function () {
    // Among them are a whole review and a whole game of an expert.
    this.timeout(180_000);
    const [record] = shown('json').filter((text) => text.includes('"three-trios"'));
    const cwd = folderWith({
      'unfinished.trios.json': JSON.stringify({ ...JSON.parse(record), moves: [] }),
    });
    const lines = shown('sh').flatMap((block) => block.match(/^(whist|three-trios) .*/gm) ?? []);
    assertEach(lines, (line) => {
      const [command, ...args] = line.split(' ');
      assertRuns(command, args, cwd);
    });
  });

  // The example of the library runs in test/packages, against the installed package.
  it('shows bots that play', () => {
    const bots = shown('js').filter((block) => block.includes('export default'));
    assertEach(bots, (bot) => {
      const [command, players] = bot.includes('view.free')
        ? ['three-trios', 'shown.mjs,greedy']
        : ['whist', 'shown.mjs,legal,legal,legal'];
      assertRuns(command, ['--players', players], folderWith({ 'shown.mjs': bot }));
    });
  });

  it('shows game files that read without a warning', () => {
    assertEach(shown('properties'), (text) => {
      const cwd = folderWith({ 'shown.properties': text, 'club.pbn': CLUB_PBN });
      assert.equal(assertRuns('whist', ['check', 'shown.properties'], cwd).stderr, '');
    });
  });

  it('shows records that replay to the scores they give', () => {
    assertEach(shown('json'), (text) => {
      const { game, scores } = JSON.parse(text);
      const cwd = folderWith({ 'shown.json': text });
      assert.deepEqual(
        assertRuns(definitionOf(game).command, ['replay', 'shown.json', '--json'], cwd).json.scores,
        scores,
      );
    });
  });

  for (const [game, heading] of [
    ['whist', 'Whist keys'],
    ['partnership-whist', 'Partnership Whist keys'],
    ['oh-hell', 'Oh Hell keys'],
    ['german-whist', 'German Whist keys'],
    ['three-trios', 'Three Trios keys'],
  ]) {
    it(`gives the ${heading} as the code has them, with their ranges and defaults`, () => {
      const section = textOf(join('docs', 'game-files.md'))
        .split(`## ${heading}`)[1]
        .split('## ')[0];
      const rows = section.match(/^\| `.*/gm).map((row) => row.split('|').slice(1));
      const namesIn = (cell) =>
        [...cell.matchAll(/`(\w+)`(?: … `(\w+)(\d)`)?/g)].flatMap(([, name, stem, last]) =>
          stem ? Array.from({ length: Number(last) + 1 }, (_, seat) => stem + seat) : name,
        );
      assert.deepEqual(
        rows.flatMap(([names]) => namesIn(names)).sort(),
        Object.keys(keysOf(game)).sort(),
      );
      for (const [names, values, defaults] of rows.filter(([, values]) => !/As for/.test(values))) {
        for (const { kind, byDefault } of namesIn(names).map((name) => keysOf(game)[name])) {
          const range = /\d+ to \d+/.exec(kind.allowed)?.[0];
          if (range) assert.match(values, new RegExp(`\\b${range}\\b`), names);
          assert.match(defaults.replaceAll('`', ''), new RegExp(`\\b${byDefault}\\b`), names);
        }
      }
    });
  }

  it('says which files hold each computer player and variant', () => {
    const rows = textOf(join('docs', 'features.md')).match(/^\|.*`src\/.*/gm);
    const namesIn = (npcs) => Object.keys(npcs).filter((type) => !isLevel(type));
    const features = [
      'The levels',
      ...namesIn(WHIST_NPCS).map((type) => `Whist's \`${type}\``),
      ...namesIn(TRIOS_NPCS).map((type) => `Three Trios' \`${type}\``),
      ...Object.values(VARIANT_TEXTS).map(({ title }) => title),
    ];
    const listed = rows.map((row) => row.split('|')[1].trim());
    assertEach(features, (feature) => assert.ok(listed.includes(feature), feature));
    assert.deepEqual(matchesIn(rows.join(), /`(src\/[^`]+)`/g).filter(isMissing), []);
  });

  it("gives a hosted table's waits and limits as the code has them", () => {
    const { messageSize, messagesPerBeat, unreadBytes, sockets, beat, ...others } = LIMITS;
    const text = textOf(join('docs', 'friends.md')).split('## When someone leaves')[1];
    const stated = matchesIn(text, /(\d[\d,]*(?: seconds)?)/g).map((figure) =>
      Number(figure.replaceAll(',', '').replace(' seconds', '000')),
    );
    assert.deepEqual(stated, [
      ...[SUMMARY_MS, UNDO_MS, LONGEST_NAME, MOST_PEOPLE],
      ...[
        messageSize,
        messagesPerBeat,
        beat,
        unreadBytes,
        sockets,
        MOST_ONLOOKERS,
        beat,
        ...Object.values(others),
      ],
    ]);
  });

  it('credits exactly the packages that are bundled', () => {
    const bundled = matchesIn(textOf(join('dist', 'NOTICES.txt')), /^(\S+) [\d.]+ \(.+\)\n=+$/gm);
    const credited = matchesIn(textOf(join('docs', 'credits.md')), /`([^`]+)`/g);
    assert.deepEqual(credited.filter((name) => name !== 'dist/NOTICES.txt').sort(), bundled);
  });
});
