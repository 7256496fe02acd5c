import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileStems } from '../../src/arena/tournament/feedback.ts';
import { botThat } from '../support/bots.ts';
import { itInFull } from '../support/breadth.ts';
import { folderWith, run } from '../support/cli.ts';

const SEED = 'a-secret-seed';
const STUDENTS = ['Annika', 'Bartek', 'Csilla'];
const CHOICES = {
  whist: 'view.legal[0]',
  'three-trios':
    '{ card: view.hands[seat][0].name, row: view.free[0][0], column: view.free[0][1] }',
};

/** A class in which each student's name is in their path, their code, their log and their notes. */
function classOf(command) {
  const bot = (name, code) => `export default ({ seat }) => ({ choose(view) {
    console.log('<i>${name} logs'); ${code};
    return { move: ${CHOICES[command]}, note: '${name} notes' }; } });`;
  return folderWith({
    'class/Annika/bot.mjs': bot(
      'Annika',
      `console.log('${SEED}, says Bartek ' + 'x'.repeat(9000))`,
    ),
    'class/Bartek/bot.mjs': bot(
      'Bartek',
      "if (seat === 2 || seat === 'blue') throw Error('Bartek errs')",
    ),
    'class/Csilla/bot.mjs': bot('Csilla', "throw Error('Csilla errs')"),
  });
}

describe("A tournament's feedback", () => {
  itInFull('reviews 13 moves of each of three games at a table of seven', () => {
    const cwd = folderWith({ 'ann.mjs': botThat('') });
    const keys = ['game=oh-hell', 'nbPlayers=7', 'handSizes=7,6'].flatMap((key) => ['--set', key]);
    const flags = ['--games', '7', '--feedback', 'out', '--trust', ...keys];
    run('whist', ['tournament', '--players', 'ann.mjs,legal', ...flags], { cwd });
    assert.match(readFileSync(join(cwd, 'out', 'ann.mjs.html'), 'utf8'), /reviewed 39 moves/);
  });

  for (const [test, command, ...settings] of [
    [it, 'whist', '--set', 'nbStartCards=5', '--set', 'winningScore=3'],
    [itInFull, 'three-trios'],
  ])
    test(`tells each student of their own bot, and nothing of a classmate, in ${command}`, () => {
      const cwd = classOf(command);
      const flags = [
        '--games',
        '4',
        '--seed',
        SEED,
        '--feedback',
        'class/out',
        '--trust',
        '--json',
      ];
      const { json, stderr } = run(
        command,
        ['tournament', '--players', 'class,level3', ...flags, ...settings],
        { cwd },
      );
      assert.ok(stderr.length < 15_000);
      assert.equal(stderr.match(/The rest goes only to its log/g).length, 1);
      assert.equal(json.entrants.length + json.excluded.length, 4);

      const out = join(cwd, 'class', 'out');
      const read = (name) => readFileSync(join(out, name), 'utf8');
      const filesOf = (name) => readdirSync(out).filter((file) => file.startsWith(name));
      for (const name of STUDENTS) {
        const secrets = [SEED, cwd, 'class/', ...STUDENTS.filter((other) => other !== name)];
        for (const file of filesOf(name))
          for (const secret of secrets.flatMap((each) => [
            each,
            encodeURI(each),
            encodeURIComponent(each),
          ]))
            assert.ok(!read(file).includes(secret), `${file} holds ${secret}`);
        assert.ok(read(`${name}.html`).includes(`&#60;i&#62;${name} logs`));
      }

      const page = read('Annika.html');
      const rank = json.entrants.findIndex(({ name }) => name === 'Annika');
      const interval = json.entrants[rank].interval.map((each) => each.toFixed(0)).join(' to ');
      assert.ok(page.includes(`Place ${rank + 1} of 3 entrants`) && page.includes(interval));
      assert.match(page, /reviewed [1-9]\d* moves[^]*The rest is left out/);
      assert.ok(page.length < 80_000);
      assert.match(read('Bartek.html'), /It faulted in[^]*Bartek errs/);
      assert.match(read('Csilla.html'), /set aside[^]*Csilla errs/);
      assert.match(read('Annika.html') + read('Bartek.html'), /<li><b>.+<\/b>: \d+ time/);

      const records = STUDENTS.flatMap(filesOf).filter((file) => file.endsWith('.json'));
      assert.ok(records.length >= 3);
      for (const file of records) {
        const [name] = file.split(' ');
        assert.ok(read(`${name}.html`).includes(encodeURIComponent(read(file))));
      }
      const { status, stdout, stderr: warnings } = run(command, ['replay', join(out, records[0])]);
      assert.deepEqual([status, warnings], [0, '']);
      assert.match(stdout, /Annika notes/);
    });

  it('gives any names files of their own, inside its folder', () => {
    assert.deepEqual(
      fileStems(['Zoë Li', '../a', 'run:b "c"', 'Ann', 'ann', 'CON.py', '', 'x'.repeat(300)]),
      ['Zoë Li', '_._a', 'run_b _c_', 'Ann', 'ann (2)', '_CON.py', '_', 'x'.repeat(50)],
    );
  });
});
