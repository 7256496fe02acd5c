import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { BUNDLED_GRIDS } from '../../src/engine/trios/settings.ts';
import { folderWith, projectRoot, run } from '../support/cli.ts';

const cwd = folderWith({
  'row.txt': '1 3\nCCC',
  'deck.txt': 'Ant 1 1 1 1\nBee 2 2 2 2\nCat 3 3 3 3\nDog 4 4 4 4',
  'game.properties': 'grid=.\\row.txt\ncards=deck.txt\nshuffle=no\nblue=Strategy1\nsame=true',
  'missing.properties': 'red=random\ngrid=nowhere.txt',
  'both.properties': 'same=true\nplus=true',
  'whist.properties': 'player0=smart',
});
const trios = (args, options) => run('three-trios', args, { cwd, ...options });

describe('three-trios', () => {
  it('plays typed moves, and replays their flips', () => {
    const { status, stdout } = trios(['game.properties', '--record', 'a.json'], {
      typed: ['Ant 5 5', 'Eel 0 0', 'ant 0 0', '1 0 2'],
    });
    assert.equal(status, 0);
    assert.match(
      stdout,
      /off the grid[^]*"Eel" is not in the hand[^]*Combo flips 1 card[^]*Red wins 3 to 1/,
    );
    assert.deepEqual(trios(['replay', 'a.json', '--json']).json, {
      scores: { red: 3, blue: 1 },
      winner: 'red',
      moves: [
        { flips: [] },
        { flips: [[0, 0]] },
        {
          flips: [
            [0, 0],
            [0, 1],
          ],
        },
      ],
    });
  });

  it('shows hints only while they are switched on, and records the help', () => {
    const typed = ['Ant 0 0', 'Cat', 'hints', 'Cat 0 2?', 'hints', 'Cat', 'Cat 0 2'];
    const { json, stderr } = trios(['game.properties', '--json'], { typed });
    const [before, during, after] = stderr.split(/hints are o[nf]/);
    assert.match(during, /│\* 1 {2}│\* 2 {2}│ {5}│\n.*│ \+2 {2}│/);
    assert.doesNotMatch(before + after, /[+*]/);
    assert.equal(json.assisted, true);
  });

  it("reads a file's paths from its folder, and a flag's from the current one", () => {
    const args = [
      'check',
      join(basename(cwd), 'game.properties'),
      '--cards',
      join(basename(cwd), 'deck.txt'),
      '--plus',
      '--reverse',
      '--json',
    ];
    const { game, seed, rules, red, blue, grid, cards } = trios(args, { cwd: dirname(cwd) }).json;
    assert.deepEqual(
      [game, seed, rules, red, blue, grid],
      ['three-trios', null, ['reverse', 'plus'], 'human', 'greedy', ['CCC']],
    );
    assert.deepEqual(cards[1], { name: 'Bee', north: 2, south: 2, east: 2, west: 2 });
  });

  it('solves a record: every move with its margin, and the best line to the end', () => {
    trios(['game.properties', '--record', 'start.json'], { typed: ['quit'] });
    const { move, margin, exact, moves, line } = trios(['solve', 'start.json', '--json']).json;
    assert.deepEqual([exact, moves.length, moves[0], line[0]], [true, 6, { move, margin }, move]);
    const record = JSON.parse(readFileSync(join(cwd, 'start.json'), 'utf8'));
    writeFileSync(join(cwd, 'line.json'), JSON.stringify({ ...record, moves: line }));
    const { scores, winner } = trios(['replay', 'line.json', '--json']).json;
    assert.notEqual(winner, null);
    assert.equal(scores.red - scores.blue, margin);
    assert.match(
      trios(['solve', 'start.json']).stdout,
      /Red's best move[^]*would go on:\n {2}Blue: .*\n {2}Red: [^]*The next best:(\n.* at row .*){5}/,
    );
  });

  it('has a bundled deck that is big enough for each bundled grid', () => {
    const files = readdirSync(join(projectRoot, 'configs', 'grids'));
    assert.deepEqual(
      files.sort(),
      Object.keys(BUNDLED_GRIDS)
        .map((name) => `${name}.txt`)
        .sort(),
    );
    for (const grid of Object.keys(BUNDLED_GRIDS)) {
      const { status, stderr } = trios(['check', '--grid', grid]);
      assert.deepEqual([status, stderr], [0, ''], grid);
    }
  });

  const BAD_INPUT = [
    [['missing.properties'], /^missing\.properties:2: grid names "nowhere.txt".*no such file/],
    [['both.properties'], /^both\.properties:2: Same and Plus cannot/],
    [['--same', '--plus'], /^--plus: Same and Plus cannot/],
    [
      ['--grid', 'deck.txt', '--cards', 'row.txt'],
      /^deck\.txt:1: .*swapped\?\nrow\.txt:1: .*swapped/,
    ],
    [['--cards', 'deck.txt'], /^deck\.txt:4: .*has 4 cards, but the grid needs 10/],
    [['whist.properties'], /is a Whist file/],
  ];
  for (const [args, message] of BAD_INPUT) {
    it(`exits with 2 for ${args.join(' ')}`, () => {
      const { status, stderr } = trios(['check', ...args]);
      assert.equal(status, 2);
      assert.match(stderr, message);
    });
  }
});
