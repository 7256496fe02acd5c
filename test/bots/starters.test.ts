import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isFull, itInFull } from '../support/breadth.ts';
import { folderWith, run } from '../support/cli.ts';
import { blocksIn } from '../support/manual.ts';
import { needs, PYTHON } from '../support/processes.ts';
import { compileStrictly } from '../support/typescript.ts';

const GAMES = [
  ['whist', 'whist', (bot) => `${bot},legal,legal,legal`, ['--set', 'enforceRules=true']],
  ['partnership-whist', 'whist', (bot) => `${bot}+legal,legal`, ['--set', 'deals=2']],
  ['three-trios', 'three-trios', (bot) => `${bot},greedy`, []],
  ['oh-hell', 'whist', (bot) => `${bot},legal,legal`, ['--set', 'handSizes=3..1']],
  ['german-whist', 'whist', (bot) => `${bot},legal`, []],
];

const PRINTS_AN_ANSWER = JSON.stringify('{"move":0}\nunfinished');
/** What is put into a starter to print an answer, and then a line that it does not end. */
const PRINTING = {
  JavaScript: [/ {2,}choose\(.*\{\n/, `$&process.stdout.write(${PRINTS_AN_ANSWER});`],
  TypeScript: [/ {2,}choose\(.*\{\n/, `$&process.stdout.write(${PRINTS_AN_ANSWER});`],
  Python: [/def choose.*\n/, `$&        print(${PRINTS_AN_ANSWER}, end="")\n`],
  Java: [/String choose.*\n/, `$&System.out.print(${PRINTS_AN_ANSWER});`],
};

describe('A starter', () => {
  for (const [index, [language, bot, ...programs]] of [
    ['JavaScript', 'mine.mjs'],
    ['TypeScript', 'mine.ts'],
    ['Python', 'mine.py', PYTHON],
    ['Java', 'Mine.java', 'javac'],
  ].entries()) {
    for (const [game, command, players, flags] of isFull ? GAMES : [GAMES[index % GAMES.length]]) {
      it(`in ${language} plays ${game} to its end, with nothing installed, whatever it prints`, function () {
        needs(this, ...programs);
        const cwd = folderWith();
        const written = run(command, ['new-bot', bot, '--game', game], { cwd });
        assert.equal(written.status, 0, written.stderr);
        const file = readdirSync(cwd).find((name) => name.endsWith('.properties'));
        assert.match(run(command, ['check', file], { cwd }).stdout, new RegExp(`\\./${bot}`));
        const source = readFileSync(join(cwd, bot), 'utf8');
        writeFileSync(join(cwd, bot), source.replace(...PRINTING[language]));
        const played = run(command, [file, '--players', players(bot), ...flags, '--json'], { cwd });
        assert.match(played.stderr, /^(\[\w+\.\w+\] (unfinished|\{"move":0\})+\n)+$/);
        assert.deepEqual([played.json.game, played.json.stopped], [game, undefined]);
        assert.notEqual(played.json.winner, null);
      });
    }
  }

  it('bids, and plays for a prize, alike in every language', function () {
    needs(this, PYTHON, 'javac');
    for (const [file, rivals] of [
      ['oh-hell', 'legal,legal'],
      ['german', 'legal'],
    ]) {
      const [first, ...others] = ['ts', 'py', 'java'].map((ending) => {
        const players = `configs/bots/whist.${ending},${rivals}`;
        const { json } = run('whist', [file, '--players', players, '--seed=1', '--json']);
        assert.notEqual(json.winner, null);
        return json.deals;
      });
      assert.deepEqual(others, [first, first]);
    }
  });

  for (const [file, players] of [
    ['oh-hell', 'configs/bots/whist.mjs,legal,legal,legal'],
    ['german', 'configs/bots/whist.mjs,legal'],
  ]) {
    it(`beats legal at ${file}`, () => {
      const args = ['arena', file, '--players', players, '--games=60', '--seed=1', '--workers=1'];
      const { gap, beyondChance } = run('whist', [...args, '--json']).json.difference.score;
      assert.ok(gap > 0 && beyondChance, `${gap}`);
    });
  }

  it('is asked for by game and language when no flag says', () => {
    const cwd = folderWith();
    const { status } = run('whist', ['new-bot'], { cwd, typed: ['three-trios', 'python'] });
    assert.equal(status, 0);
    assert.match(run('three-trios', ['check', 'my_bot.properties'], { cwd }).stdout, /my_bot\.py/);
  });

  it("never replaces a user's file", () => {
    const cwd = folderWith({ 'mine.py': 'mine', 'ours.properties': 'ours' });
    const newBot = (name) => run('whist', ['new-bot', name, '--game', 'whist'], { cwd }).status;
    assert.deepEqual([newBot('mine.py'), newBot('ours.py')], [2, 0]);
    const texts = ['mine.py', 'ours.properties'].map((name) =>
      readFileSync(join(cwd, name), 'utf8'),
    );
    assert.deepEqual(texts, ['mine', 'ours']);
  });
});

describe("The manual's Monte Carlo bots", () => {
  const [whistBot, pairsBot, biddingBot, triosBot] = blocksIn(join('docs', 'kit.md'), 'ts');
  const cwd = folderWith({
    'whist.ts': whistBot,
    'pairs.ts': pairsBot,
    'trios.ts': triosBot,
    'bidding.ts': biddingBot,
    'german.ts': whistBot
      .replaceAll('Knowledge', 'GermanKnowledge')
      .replaceAll('CreateWhist', 'CreateGerman')
      .replaceAll('TrickWorld', 'GermanWorld'),
  });

  it('compile under --strict, as the starters do, against the types that come with a starter', () => {
    run('whist', ['new-bot', 'a.ts', '--game', 'whist'], { cwd });
    run('whist', ['new-bot', 'b.ts', '--game', 'three-trios'], { cwd });
    writeFileSync(
      join(cwd, 'wrong.ts'),
      whistBot.replace('bestInWorlds(worlds,', 'bestInWorlds(3,'),
    );
    const errors = compileStrictly(cwd);
    assert.deepEqual(
      [...new Set(errors.map(({ file }) => file))],
      ['wrong.ts'],
      JSON.stringify(errors),
    );
  });

  for (const [test, command, players, ...file] of [
    [itInFull, 'whist', 'whist.ts,legal,legal,legal'],
    [itInFull, 'whist', 'pairs.ts,legal', 'partnership'],
    [it, 'whist', 'bidding.ts,legal,legal', 'oh-hell', '--set', 'handSizes=4..1'],
    [itInFull, 'whist', 'german.ts,legal', 'german'],
    [it, 'three-trios', 'trios.ts,greedy'],
  ]) {
    test(`beat simple players: ${players}`, () => {
      const args = ['arena', ...file, '--players', players, '--games=8', '--seed=1', '--json'];
      const [{ faults, winRate }] = run(command, args, { cwd }).json.entrants;
      assert.ok(faults === 0 && winRate > 0.5, `${faults} faults, ${winRate}`);
    });
  }
});
