import assert from 'node:assert/strict';
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import { DiskIntake } from '../../src/platform/node/submissions.ts';
import { itInFull } from '../support/breadth.ts';
import { classOf, under, zipOf } from '../support/class.ts';
import { folderWith, projectRoot, run } from '../support/cli.ts';
import { needs, PYTHON } from '../support/processes.ts';

const BOT = readFileSync(join(projectRoot, 'configs', 'bots', 'three-trios.mjs'), 'utf8');
const trios = (cwd, ...args) => run('three-trios', [...args, '--json'], { cwd });
const tournament = (cwd, players, ...args) =>
  trios(cwd, 'tournament', '--players', players, '--games', '2', '--seed', '1', ...args);
const namesOf = (list) => list.map(({ name }) => name).sort();

/** What is made of a class, with each entrant's file or refusal by its name. */
function takeIn(folder, order = {}) {
  const intake = new DiskIntake({ folder, items: ['.'], ...order });
  intake.close();
  const { submissions, homes, helpers, passedOver } = intake;
  const short = (path) =>
    intake
      .asHandedIn(path)
      .slice(folder.length + 1)
      .replaceAll('\\', '/');
  const byName = (tell) => Object.fromEntries(submissions.map((each) => [each.name, tell(each)]));
  return {
    helpers,
    passedOver,
    bots: byName(
      ({ player, refusal }) =>
        refusal ?? (homes[player] && short(homes[player].file ?? homes[player].readable[0])),
    ),
    readable: byName(({ player }) => homes[player]?.readable.map(short)),
    starts: byName(({ player }) => homes[player] && short(homes[player].start)),
    versions: byName(({ version }) => version),
  };
}

describe("A class's folder", () => {
  it('has entrants, helper folders, and outputs that are neither', () => {
    const folder = folderWith({
      'ann.py': '',
      'Bo_12_assignsubmission_file_/mine.py': '',
      'cy/work/BOT.py': '',
      'cy/work/lib/main.py': '',
      'di.zip': zipOf({ 'a\\main.ts': '', 'a/b.ts': '', '__MACOSX/a/._main.ts': '' }),
      'ed/src/a/b/Bot.java': '',
      'ed/src/a/b/Run.java': 'package a.b; class Run { public static void main(String[] a) {} }',
      'lib/cards.py': '',
      'old/tournament.json': '',
      'out/new/notes.txt': '',
      'essay.pdf': '',
    });
    const { bots, starts, helpers, passedOver } = takeIn(folder, { outputs: ['out/new'] });
    assert.deepEqual(bots, {
      'ann.py': 'ann.py',
      Bo: 'Bo_12_assignsubmission_file_/mine.py',
      cy: 'cy/work/BOT.py',
      di: 'di.zip/a/main.ts',
      ed: 'ed/src/a/b/Run.java',
    });
    assert.deepEqual([starts.cy, starts.ed], ['cy/work', 'ed/src']);
    assert.deepEqual([helpers, passedOver], [['lib'], ['essay.pdf']]);
  });

  it('sets aside a link, unless it leads to a helper', () => {
    const files = { 'ann.py': 'lib', 'bo/bot.py': '', 'own/a.py': '', 'own/kept/seed': '' };
    const folder = folderWith({ ...under('class', files), 'out/bot.py': '' });
    const links = {
      'eve.py': '../out/bot.py',
      lib: '../out',
      all: '.',
      'twin.py': 'bo/bot.py',
      'seed.py': 'own/kept/seed',
    };
    for (const [name, target] of Object.entries({ ...links, 'fay.py': 'own/a.py' }))
      symlinkSync(target, join(folder, 'class', name));
    const { bots, helpers } = takeIn(folder, { items: ['class'], outputs: ['class/own/kept'] });
    for (const name of Object.keys(links)) assert.match(bots[name], /is a link/);
    assert.deepEqual([bots['fay.py'], helpers], ['class/fay.py', ['class/own']]);
  });

  it('loses no student who hands in results, or whose class is an output', () => {
    const folder = folderWith({
      'dan/player.mjs': '',
      'dan/res/tournament.json': '',
      'em/player.mjs': '',
      'em/tournament.json': '',
    });
    for (const outputs of [[], ['.'], ['..']])
      assert.deepEqual(takeIn(folder, { outputs }).bots, {
        dan: 'dan/player.mjs',
        em: 'em/player.mjs',
      });
    assert.match(takeIn(folder, { outputs: ['dan'] }).bots.dan, /writes to this folder/);
  });

  it('gives a bot the helpers that it names, less results and the game file', () => {
    const folder = folderWith({
      'ann.py': 'import lib, games',
      'spy.mjs': '// carols',
      'carol/strategy.mjs': '',
      'data/weights.json': '',
      'games/final.properties': '',
      'lib/cards.py': 'open("data/weights.json")',
      'lib/old/tournament.json': '',
      'lib/other.properties': 'game=whist\nseed=1',
    });
    symlinkSync(join('..', 'carol'), join(folder, 'lib', 'link'));
    assert.deepEqual(takeIn(folder, { gameFile: 'games/final.properties' }).readable, {
      'ann.py': ['ann.py', 'data', 'lib/cards.py'],
      'spy.mjs': ['spy.mjs'],
    });
  });

  it("tells students of one name apart by Moodle's number", () => {
    const files = ['Al_1', 'Al_2', 'Bo_3'].map((name) => [
      `${name}_assignsubmission_file_/bot.py`,
      '',
    ]);
    assert.deepEqual(Object.keys(takeIn(folderWith(Object.fromEntries(files))).bots), [
      'Al_1',
      'Al_2',
      'Bo',
    ]);
  });

  it('is told from the folder of one bot', () => {
    const count = (main) =>
      Object.keys(takeIn(folderWith({ 'main.py': main, 'ann.py': '' })).bots).length;
    assert.deepEqual([count('from ann import best'), count('# Thanks, ann')], [1, 2]);
  });

  it('sets aside what cannot be entered, and says why', () => {
    const patched = (zip, from, to) =>
      Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1');
    const withEntry = (change) => {
      const zip = new AdmZip();
      change(zip.addFile('bot.py', Buffer.from('pass')));
      return zip.toBuffer();
    };
    const folder = folderWith({
      'none/essay.txt': '',
      'two/a.py': '',
      'two/b.py': '',
      'linked/bot.py': '',
      'within/bot.py': '',
      'secret.json': '',
      'cut.zip': zipOf({ 'bot.py': '' }).subarray(0, 40),
      'slip.zip': patched(zipOf({ 'up/bot.py': '' }), 'up/', '../'),
      'link.zip': withEntry((entry) => (entry.attr = (0o120777 << 16) >>> 0)),
      'large.zip': withEntry((entry) => (entry.header.size = 101 * 2 ** 20)),
      'many.zip': zipOf(Object.fromEntries(Array.from({ length: 2001 }, (_, n) => [`${n}`, '']))),
    });
    symlinkSync(join('..', 'secret.json'), join(folder, 'linked', 'data'));
    symlinkSync('bot.py', join(folder, 'within', 'data'));
    const { bots } = takeIn(folder);
    for (const [name, expected] of Object.entries({
      none: /holds no bot/,
      two: /"a\.py", "b\.py"\. Rename/,
      linked: /"data" leads out of the submission/,
      within: /^within\/bot\.py$/,
      cut: /cannot be read/,
      slip: /outside its folder/,
      link: /is a link/,
      large: /more than 100 MB/,
      many: /more than 2,000 files/,
    }))
      assert.match(bots[name], expected);
  });

  it("gives an entrant a new version when any of its files changes, and no other's", () => {
    const folder = folderWith({
      'ann.py': 'import lib',
      'lib/a.py': '',
      'bo/bot.py': '',
      'bo/w.json': '',
    });
    const elsewhere = join(folderWith({ 'cy.py': '' }), 'cy.py');
    const command = `run:python "${elsewhere}"`;
    const versions = () => takeIn(folder, { items: ['.', command] }).versions;
    for (const [file, name] of [
      [join(folder, 'lib', 'a.py'), 'ann.py'],
      [join(folder, 'bo', 'w.json'), 'bo'],
      [elsewhere, command],
    ]) {
      const before = versions();
      writeFileSync(file, '1');
      const changed = Object.entries(versions()).filter(([each, now]) => now !== before[each]);
      assert.deepEqual(Object.keys(Object.fromEntries(changed)), [name]);
    }
  });
});

describe('Submissions as they come', function () {
  this.timeout(600_000);

  function ranksAll(size, languages) {
    const { files, names } = classOf('three-trios', size, languages);
    const { json } = tournament(folderWith(under('class', files)), 'class');
    assert.deepEqual(json.excluded, []);
    assert.deepEqual(namesOf(json.entrants), names);
    assert.ok(json.entrants.every(({ games, faults }) => games >= 2 && faults === 0));
  }

  it('are ranked by name', function () {
    needs(this, PYTHON);
    ranksAll(4, ['py', 'mjs']);
  });

  itInFull('are ranked by name, thirty in four languages', function () {
    needs(this, PYTHON, 'javac');
    ranksAll(30);
  });

  it('give one table whatever their folder is called, and are pointed out if identical', () => {
    const cwd = folderWith({ 'a/dee/bot.mjs': BOT, 'a/kim.zip': zipOf({ 'mine.mjs': BOT }) });
    const table = ({ entrants }) => entrants.map(({ name, rating }) => [name, rating]);
    const { json } = tournament(cwd, 'a,greedy,level1');
    assert.deepEqual(json.identical, [['a/dee/', 'a/kim.zip']]);
    renameSync(join(cwd, 'a'), join(cwd, 'z'));
    assert.deepEqual(table(tournament(cwd, 'z,greedy,level1').json), table(json));
  });

  it('are not changed by what a trusted bot writes, and are said to be unconfined', () => {
    const cwd = folderWith({
      'ann/bot.mjs': `import fs from 'node:fs'; fs.appendFileSync('log', 'a'); console.log('ran');\n${BOT}`,
    });
    const again = () => tournament(cwd, 'ann,greedy', '--trust', '--results', 'kept');
    const [first, second] = [again(), again()];
    assert.match(first.stderr, /^\[ann\] ran/);
    assert.deepEqual([first.json.confined, second.stderr, second.json], [false, '', first.json]);
    assert.ok(!existsSync(join(cwd, 'ann', 'log')));
  });

  it('are seated as folders in a game file, a flag and the arena', () => {
    const cwd = folderWith({
      'bots/ann/bot.mjs': `import fs from 'node:fs'; fs.readFileSync('weights.json');\n${BOT}`,
      'bots/ann/weights.json': '',
      'game.properties': 'game=three-trios\nred=bots/ann\nblue=greedy',
      'gone.properties': 'game=three-trios\nred=bots/bob\nblue=greedy',
    });
    assert.equal(trios(cwd, 'play', 'game.properties').status, 0);
    assert.match(trios(cwd, 'play', 'gone.properties').stderr, /:2.*no such folder/);
    const { entrants } = trios(
      join(cwd, 'bots'),
      'arena',
      '--players',
      'ann,greedy',
      '--games',
      '2',
    ).json;
    assert.deepEqual(entrants.map(({ player, faults }) => [player, faults]).sort(), [
      ['ann/', 0],
      ['greedy', 0],
    ]);
  });

  it('are tried before they are handed in', () => {
    const cwd = folderWith({ 'good.zip': zipOf({ 'bot.mjs': BOT }), 'bad/bot.mjs': 'null.boom' });
    const [good, bad] = ['good.zip', 'bad'].map((bot) => trios(cwd, 'try', bot));
    assert.deepEqual([good.status, good.json], [0, { ok: true, reason: null }]);
    assert.deepEqual([bad.status, bad.json.ok], [1, false]);
    assert.match(bad.json.reason, /boom[^]*bad[\\/]bot\.mjs:1/);
    assert.match(run('whist', ['try', 'gone.py'], { cwd }).stderr, /no such file/);
  });
});

describe('A tournament', () => {
  it('runs no bot where it cannot confine it, until it is trusted', () => {
    const cwd = folderWith({ 'ann.mjs': `console.log('ran');\n${BOT}` });
    const args = ['tournament', '--players', 'ann.mjs,greedy', '--games', '2'];
    const bare = (...more) => run('three-trios', [...args, ...more], { cwd, env: { PATH: cwd } });
    const { status, stderr } = bare();
    assert.match(stderr, /bubblewrap[^]*--trust/);
    assert.deepEqual([status, stderr.includes('] ran')], [2, false]);
    assert.match(bare('--trust').stdout, /2 games each.*\nBots were not confined/);
  });

  itInFull('tells of helper folders and of shown deals, and may write to the class', () => {
    const cwd = folderWith({ 'ann/bot.mjs': BOT, 'bo.mjs': BOT, 'carol/strategy.mjs': BOT });
    const { json, stderr } = tournament(cwd, '.', '--trust', '--results', '.', '--feedback', '.');
    assert.deepEqual(namesOf(json.entrants), ['ann', 'bo.mjs']);
    assert.match(stderr, /helper folders.*carol.*bot or main[^]*new results folder and seed/);
  });

  it("keeps games under a limit of 256 MB apart from those under Python's default", function () {
    needs(this, PYTHON);
    const starter = readFileSync(join(projectRoot, 'configs', 'bots', 'three-trios.py'), 'utf8');
    const cwd = folderWith({ 'ann.py': starter });
    const kept = (...args) => {
      tournament(cwd, 'ann.py,greedy', '--trust', '--results', 'kept', ...args);
      return readdirSync(join(cwd, 'kept')).length;
    };
    assert.ok(kept() < kept('--bot-memory', '256'));
  });

  it("never takes a bundled file's public seed", () => {
    const args = ['tournament', 'smart', '--players', 'legal,level1', '--games', '4', '--json'];
    assert.match(run('whist', args).json.seed, /^[\da-f]{32}$/);
  });

  it('names those who have yet to play', () => {
    const { json } = tournament(undefined, 'greedy,corners,level1,level2', '--shard', '1/2');
    assert.deepEqual([json.entrants.length, json.waiting.length], [2, 2]);
  });

  it('of the first release has games that replay opens', () => {
    const folder = join(projectRoot, 'test', 'fixtures', 'format-1', 'tournament', 'trios');
    const [file] = readdirSync(folder).filter(
      (name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).games?.length === 2,
    );
    const [any, first, second, third] = ['', '#1', '#2', '#3'].map((game) =>
      trios(folder, 'replay', file + game),
    );
    assert.deepEqual(any.json, first.json);
    assert.notDeepEqual(first.json.moves, second.json.moves);
    assert.match(third.stderr, /holds 2 games of a tournament/);
  });
});
