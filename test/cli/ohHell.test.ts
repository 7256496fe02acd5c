import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ohHell } from '../../src/engine/ohHell/game.ts';
import { readRecord } from '../../src/engine/play/record.ts';
import { folderWith, launch, projectRoot, run } from '../support/cli.ts';

/** You deal, and the others have bid one trick of the two. */
const RECORD = {
  format: 1,
  game: 'oh-hell',
  settings: {
    players: ['human', 'legal', 'legal'],
    names: ['You', 'Ann', 'Bob'],
    handSizes: [2],
    scoring: 'penalty',
  },
  deals: [
    {
      dealer: 0,
      turnUp: '7H',
      trump: 'H',
      hands: [
        ['AH', 'KH'],
        ['2S', '3S'],
        ['4S', '5S'],
      ],
      bids: [1, 0],
    },
  ],
};
const FINISHED = {
  ...RECORD,
  deals: [{ ...RECORD.deals[0], bids: [1, 0, 0], plays: ['2S', '4S', 'AH', 'KH', '3S', '5S'] }],
  notes: { 1: 'Nothing here', 4: 'Low' },
};
const STARTER = readFileSync(join(projectRoot, 'configs', 'bots', 'whist.mjs'), 'utf8');

describe('Oh Hell in the terminal', () => {
  const cwd = folderWith({
    'open.json': JSON.stringify(RECORD),
    'done.json': JSON.stringify(FINISHED),
    'zero.mjs': "export default () => ({ choose: () => ({ move: 0, note: 'Nil' }) });",
    'zero.cjs': `require('readline').createInterface(process.stdin).on('line', (line) => {
      if (line.includes('"choose"')) console.log(process.argv[2] ? '{"move":0,"note":"Nil"}' : '{"move":0}');
    });`,
    'class/ann.mjs': STARTER,
    'class/bob.mjs': 'export default () => ({ choose: ({ legal }) => legal[0].toUpperCase() });',
    'class/cy.mjs': 'export default () => ({ choose: ({ hand }) => hand[0] });',
  });
  const whist = (args, typed = []) => run('whist', args.split(' '), { cwd, typed });

  it('takes a bid as a number, says why the hook forbids one, and scores the deal', () => {
    const typed = ['AH', '1', 'bid 0', 'undo', 'hint', '2', '2', 'AH', 'KH'];
    const { status, stdout } = whist('open.json', typed);
    assert.equal(status, 0);
    assert.match(stdout, /Bids: You: – · Ann: 1 · Bob: 0 \(1 for 2 tricks\)/);
    assert.match(stdout, /Type a bid \(0 2\).*\nIt is time to bid.*\n.*\nThe dealer may not bid 1/);
    assert.match(
      stdout,
      /You bid 0[^]*taken back[^]*Hint: Bid 2\.[^]*Points to expect[^]*Bid 2: 12/,
    );
    assert.match(stdout, /"2" is not a card[^]*Tricks: You: 1 of 2 · Ann: 0 of 1 · Bob: 0 of 0/);
    assert.match(stdout, /You +bid 2, took 2: 12 points, 12 in all\n +Ann +bid 1, took 0: -1/);
  });

  it('replays the bids, with each note under its own move', () => {
    assert.match(
      whist('replay done.json').stdout,
      /Ann bids 1\.\n +Bob bids 0\.\n +Note on Bid 0: Nothing here\n +You bid 0\.\n.*\n +Note on 4♠: Low\n/,
    );
    assert.deepEqual(whist('replay done.json --json').json, {
      scores: [-2, -1, 10],
      winner: 2,
      deals: [{ trickWinners: [0, 0] }],
      notes: FINISHED.notes,
    });
  });

  it('says what to write in a record that was typed wrongly', () => {
    for (const [settings, deal, message] of [
      [{ handSizes: undefined }, {}, /List each deal's size in settings\.handSizes/],
      [{ handSizes: '2..1' }, {}, /a list of numbers, such as/],
      [{ players: 3 }, {}, /settings\.players: it must be a list/],
      [{}, { bids: [1, null, null] }, /only the bids made so far/],
      [{}, { bids: [1, 0, 0, 0] }, /4 bids for 3 players/],
    ]) {
      const record = {
        ...RECORD,
        settings: { ...RECORD.settings, ...settings },
        deals: [{ ...RECORD.deals[0], ...deal }],
      };
      assert.match(readRecord(ohHell, record, '').problems[0].message, message);
    }
  });

  it("reviews a bid in points, and only the record's seats", () => {
    assert.match(
      whist('review done.json').stdout,
      /1 bid made, 2 cards played, 1 mistake[^]*Deal 1: Bid 0 cost 14\.00 points.* Bid 2 was better/,
    );
    for (const seat of ['3', 'W']) {
      const { status, stderr } = whist(`review done.json --seat ${seat}`);
      assert.equal(status, 2);
      assert.match(stderr, /^--seat: .*from 0 to 2/);
    }
  });

  it('takes a bid of 0 from a module or a program, with a note or without', () => {
    const ask = (player) =>
      run('whist', ['ask', 'open.json', '--json', '--player', player], { cwd }).json;
    assert.deepEqual(['zero.mjs', 'run:node zero.cjs noted', 'run:node zero.cjs'].map(ask), [
      { seat: 0, move: 0, note: 'Nil' },
      { seat: 0, move: 0, note: 'Nil' },
      { seat: 0, move: 0, note: null },
    ]);
    assert.match(whist('ask open.json --player zero.mjs').stdout, /zero\.mjs bids 0\./);
  });

  it("seats as many as --players lists, over the file's nbPlayers", () => {
    for (const count of [3, 7]) {
      const players = Array(count).fill('legal');
      const { settings, deals } = whist(`oh-hell --players ${players.join()} --json`).json;
      assert.deepEqual([settings.players, deals.length], [players, 7]);
    }
    assert.match(whist('oh-hell --players legal,legal').stderr, /3, 4, 5, 6 or 7 players/);
    assert.match(whist('--players legal,legal,legal').stderr, /not 3\. .* --set game=oh-hell/);
  });

  it('is hosted for as many', async () => {
    const { child, printed, ended } = launch(
      'whist',
      ['host', 'oh-hell', '--players=human,guest,guest,guest,smart', '--json'],
      cwd,
    );
    await Promise.race([once(child.stdout, 'data'), ended]);
    child.kill('SIGINT');
    await ended;
    assert.match(JSON.parse(printed.stdout).invitation, /^http:\/\/127\.0\.0\.1:/);
  });

  it('measures an entrant for each seat, in tricks a deal', () => {
    const players = Array(5).fill('legal').join();
    const { games, draws, entrants } = whist(
      `arena oh-hell --players ${players} --games 12 --workers 1 --json`,
    ).json;
    const sumOf = (field) => entrants.reduce((sum, each) => sum + each[field], 0);
    assert.deepEqual(
      [games, entrants.length, sumOf('wins') + draws, sumOf('tricksPerDeal').toFixed(6)],
      [15, 5, 15, '4.000000'],
    );
  });

  it('ranks a class at a table of five, and tells those who cannot bid so', () => {
    const { entrants, excluded } = whist(
      'tournament oh-hell --set nbPlayers=5 --set handSizes=2,1 --set scoring=penalty --players class,legal --games 5 --workers 1 --csv marks.csv --feedback pages --json',
    ).json;
    assert.deepEqual(entrants.map(({ name, games }) => `${name} ${games}`).sort(), [
      'ann.mjs 5',
      'legal 5',
    ]);
    assert.match(excluded[0].reason, /when it had to bid one of the numbers in view\.legal/);
    assert.match(excluded[1].reason, /It is time to bid/);
    const textOf = (...path) => readFileSync(join(cwd, ...path), 'utf8');
    assert.match(textOf('marks.csv'), /had to bid/);
    assert.match(textOf('pages', 'ann.mjs.html'), /Oh Hell \(2 deals for 5\)[^]*reviewed 15 moves/);
    const lost = readdirSync(join(cwd, 'pages')).find((name) => name.endsWith('.json'));
    assert.equal(run('whist', ['replay', join('pages', lost)], { cwd }).status, 0);
    assert.equal(whist('try class/cy.mjs oh-hell --json').json.ok, false);
  });
});
