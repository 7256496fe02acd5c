import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { botThat } from '../support/bots.ts';
import { itInFull } from '../support/breadth.ts';
import { folderWith, launch, projectRoot, run } from '../support/cli.ts';
import { blocksIn } from '../support/manual.ts';
import { needs } from '../support/processes.ts';
import { until } from '../support/table.ts';

const tournament = (cwd, players, ...args) =>
  run('whist', ['tournament', '--players', players, '--json', ...args], { cwd });
const gamesIn = (folder) =>
  readdirSync(folder).flatMap(
    (name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).games ?? [],
  );
const SHORT = ['--games', '8', '--seed', '1'];

describe('A tournament', () => {
  it('does not depend on the workers or on the order of the list', () => {
    const table = (players, workers) =>
      tournament(undefined, players, '--games', '40', '--seed', '1', '--workers', workers).json;
    assert.deepEqual(
      table('smart,legal,level1,level2,level3', '1'),
      table('level3,Legal,level2,level1,smart,smart', '3'),
    );
  });

  it('plays every game, with as few as two entrants', () => {
    for (const [command, ...args] of [
      ['whist', '--players', 'smart,legal'],
      ['whist', '--set', 'game=partnership-whist', '--players', 'smart,legal'],
      ['three-trios', '--players', 'level3,level1'],
    ]) {
      const { entrants, seed } = run(command, [
        'tournament',
        ...args,
        '--games',
        '100',
        '--json',
      ]).json;
      assert.deepEqual(entrants.map(({ player }) => player).join(), args.at(-1));
      assert.deepEqual(
        entrants.map(({ games }) => games),
        [100, 100],
      );
      assert.match(seed, /^[\da-f]{32}$/);
    }
  });

  itInFull('puts a bot that faults last, and ranks the others on the whole game', () => {
    // The house's own play, until the fourth trick of every third game. So only the fault differs.
    const source = (fault) => `import { whistPlayers } from 'whist-and-three-trios';
      let games = 0;
      export default (place) => {
        games++;
        const house = whistPlayers.level3(place);
        return { observe: (event) => house.observe?.(event), choose(view, random) {
          if (${fault} && games % 3 === 0 && view.hand.length === 10) throw new Error('boom');
          return house.choose(view, random);
        } };
      };`;
    const [faulty, sound] = [true, false].map((fault) => {
      const cwd = folderWith({ 'a.mjs': source(fault) });
      const { json } = tournament(
        cwd,
        'a.mjs,smart,legal,level2',
        '--games',
        '40',
        '--seed',
        '1',
        '--results',
        'kept',
      );
      const games = gamesIn(join(cwd, 'kept'))
        .filter(({ places }) => places.length === 4)
        .map(({ deal, places, seats, faults, record: { settings } }) => ({
          name: `${deal} ${settings.players}`,
          faults,
          ...Object.fromEntries(
            seats.map((seat, player) => [settings.players[seat], places[player]]),
          ),
        }))
        .sort((one, other) => one.name.localeCompare(other.name));
      return { ...json.entrants.find(({ player }) => player === 'a.mjs'), games };
    });
    const orderOfOthers = ({ smart: a, legal: b, level2: c }) =>
      [a - b, b - c, a - c].map(Math.sign);
    assert.deepEqual(faulty.games.map(orderOfOthers), sound.games.map(orderOfOthers));
    const faulted = faulty.games.filter(({ faults }) => faults.length > 0);
    assert.ok(faulted.length > 0 && faulted.every((game) => game['a.mjs'] === 3));
    assert.equal(faulty.faults, faulted.length);
    assert.match(faulty.firstFault, /boom/);
  });

  it('never shows one process two hands of a deal', () => {
    const source = `export default () => ({
      observe: (event) => event.type === 'deal' && console.log(process.pid + ' ' + event.hand.join('')),
      choose: (view) => view.legal[0] });`;
    const cwd = folderWith({ 'spy.mjs': source });
    const { stderr } = tournament(
      cwd,
      'spy.mjs,legal',
      // Every confined process has the same id.
      '--trust',
      ...SHORT,
      '--set',
      'winningScore=1',
      '--results',
      'kept',
    );
    const deals = gamesIn(join(cwd, 'kept')).map(({ record }) =>
      record.deals[0].hands.map((hand) => hand.join('')).join(),
    );
    const seen = [...stderr.matchAll(/(\d+) (\w+)/g)].map(
      ([, pid, hand]) => `${pid} ${deals.find((deal) => deal.includes(hand))}`,
    );
    assert.deepEqual([seen.length, new Set(seen).size], [9, 9]);
  });

  itInFull('plays again only the games of a bot that has changed, or whose file is damaged', () => {
    const cwd = folderWith({ 'a.mjs': botThat('console.log("moved")') });
    const again = () => tournament(cwd, 'a.mjs,legal', '--games', '8', '--results', 'kept');
    const first = again();
    const kept = again();
    assert.deepEqual([kept.stdout, kept.stderr], [first.stdout, '']);
    for (const name of readdirSync(join(cwd, 'kept')).filter((each) => each !== 'tournament.json'))
      writeFileSync(join(cwd, 'kept', name), '{"format":1,"ga');
    const mended = again();
    assert.deepEqual([mended.stderr.includes('moved'), mended.stdout], [true, first.stdout]);
    writeFileSync(join(cwd, 'a.mjs'), botThat('console.log("changed")'));
    assert.match(again().stderr, /changed/);
  });

  it("writes a table in which a bot's name stays text", () => {
    const cwd = folderWith({ '=1+1,é.mjs': botThat(''), '@bad.mjs': '(' });
    tournament(cwd, '.,legal', ...SHORT, '--csv', 'table.csv');
    const text = readFileSync(join(cwd, 'table.csv'), 'utf8');
    assert.match(text, /^\uFEFFrank,player,rating,low,high,games,winRate,faults,excluded,name\n/);
    assert.match(text, /\n[12],"'=1\+1,é\.mjs",[\d.]+,/);
    assert.match(text, /\n,'@bad\.mjs,,,,,,,.*SyntaxError/);
  });

  itInFull('says which neighbours cannot be told apart', () => {
    const cwd = folderWith({ 'a.mjs': botThat(''), 'b.mjs': botThat('') });
    const { stdout } = run(
      'whist',
      ['tournament', '--players', '.,smart', '--games', '40', '--seed', '1'],
      { cwd },
    );
    assert.match(stdout, /\n1\. smart [^]*\n[ab]\.mjs and [ab]\.mjs cannot be told apart\.\n$/);
  });

  it('sets aside a built-in player that does not keep the rules', () => {
    const [{ player, reason }] = tournament(undefined, 'random,legal,smart', ...SHORT).json
      .excluded;
    assert.equal(player, 'random');
    assert.match(reason, /must follow suit/);
  });

  it('names what it passes over in a folder', () => {
    const cwd = folderWith({
      'a.mjs': botThat(''),
      'a.properties': '',
      'b.cpp': '',
      'lib/cards.py': '',
    });
    assert.match(tournament(cwd, '.,legal', ...SHORT).stderr, /^Not entered: b\.cpp\. /);
  });

  it('fails when it is interrupted, and says that it wrote no table', async () => {
    const cwd = folderWith({ 'a.mjs': botThat('console.log("moved")') });
    const args = ['tournament', '--players', 'a.mjs,legal', '--games', '99999', '--csv', 'a.csv'];
    const { child, printed, ended } = launch('whist', args, cwd);
    await until(() => printed.stderr.includes('moved'));
    child.kill('SIGINT');
    assert.deepEqual(await ended, [1, null]);
    assert.match(printed.stderr, /a\.csv was not written/);
  });

  it('fails, with the reasons, when fewer than two can play', () => {
    const cwd = folderWith({ 'broken.mjs': 'throw 1', 'marks.csv': 'marks' });
    const { status, json, stderr } = tournament(cwd, 'broken.mjs,legal', '--csv', 'marks.csv');
    assert.equal(readFileSync(join(cwd, 'marks.csv'), 'utf8'), 'marks');
    assert.deepEqual([status, json.entrants, json.excluded.length], [1, [], 1]);
    assert.match(stderr, /Fewer than two/);
  });

  for (const [args, message] of [
    [['smart'], /from 2 to 1,000 different entrants, not 1/],
    [['smart,human'], /"human" must be a folder of bots/],
    [['smart,empty'], /"empty" holds no bot/],
    [['smart,legal', '--shard', '1/2'], /--shard needs --seed/],
    [['smart,legal', '--seed', '', '--shard', '1/2'], /--shard needs --seed/],
    [['smart,legal', '--seed', '1', '--shard', '3/2'], /such as 2\/8/],
    [['smart,legal', '--results', 'foreign'], /tournament\.json is not a file of results/],
    [['smart,legal', '--seed', '1', '--shard', '1/2', '--csv', 'a.csv'], /cannot be used with/],
    [['smart,mine.mjs/x'], /"mine.mjs\/x" must be a folder/],
    [['smart,legal', '--csv', 'empty'], /cannot be written/],
    [['smart,legal', '--csv', 'mine.mjs'], /would overwrite/],
    [['smart,legal', '--csv', 'no/such.csv'], /cannot be written/],
    [['smart,legal', '--seed', '2', '--results', 'kept'], /another tournament, with the seed "1"/],
  ]) {
    it(`refuses ${args.join(' ')}`, () => {
      const cwd = folderWith({
        'empty/notes.txt': '',
        'mine.mjs': 'mine',
        'foreign/tournament.json': '{}',
        'kept/tournament.json': '{"format":1,"seed":"1"}',
      });
      const { status, stderr } = tournament(cwd, ...args);
      assert.match(stderr, message);
      assert.equal(status, 2);
    });
  }

  it('refuses settings that fix the cards', () => {
    const { status, stderr } = run('three-trios', [
      'tournament',
      '--players',
      'greedy,level1',
      '--set',
      'shuffle=false',
    ]);
    assert.deepEqual(
      [status, stderr],
      [2, 'These settings fix the cards, and a tournament needs fresh deals.\n'],
    );
  });

  itInFull('runs as shards under GNU parallel, as the manual shows', function () {
    needs(this, 'parallel', 'bash');
    const cwd = folderWith({
      'class/a.mjs': botThat(''),
      'class/b.mjs': botThat('return view.legal.at(-1)'),
      'bin/whist': `#!/bin/sh\nexec "${process.execPath}" "${join(projectRoot, 'dist', 'whist.cjs')}" "$@"`,
    });
    chmodSync(join(cwd, 'bin', 'whist'), 0o755);
    const env = {
      ...process.env,
      SEED: '7',
      PATH: join(cwd, 'bin') + delimiter + process.env.PATH,
    };
    const [script] = blocksIn(join('docs', 'arena.md'), 'bash');
    const { status, stderr } = spawnSync('bash', ['-e', '-c', script.replace('200', '120')], {
      cwd,
      env,
      encoding: 'utf8',
    });
    assert.deepEqual(
      [status, stderr.match(/shard \d/g).sort()],
      [0, ['shard 1', 'shard 2', 'shard 3']],
    );
    tournament(cwd, 'class', '--games', '120', '--seed', '7', '--csv', 'single.csv');
    assert.equal(
      readFileSync(join(cwd, 'marks.csv'), 'utf8'),
      readFileSync(join(cwd, 'single.csv'), 'utf8'),
    );
  });
});
