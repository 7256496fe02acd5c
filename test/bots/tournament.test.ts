import assert from 'node:assert/strict';
import { itInFull } from '../support/breadth.ts';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { botThat, FAULTY_BOTS } from '../support/bots.ts';
import { isFull } from '../support/breadth.ts';
import { zipOf } from '../support/class.ts';
import { folderWith, launch, projectRoot, run } from '../support/cli.ts';
import { needs, PYTHON } from '../support/processes.ts';
import { until } from '../support/table.ts';

const starter = (name) => readFileSync(join(projectRoot, 'configs', 'bots', name), 'utf8');
const tournament = (cwd, ...args) => run('whist', ['tournament', '--json', ...args], { cwd });
const playersOf = (list) => list.map(({ player }) => player);
const sittingsIn = (folder) =>
  existsSync(folder) ? readdirSync(folder).filter((name) => /^\w{32}\.json$/.test(name)) : [];

describe('A tournament of a class', function () {
  this.timeout(300_000);
  const files = {
    'class/cy.zip': zipOf({ 'work/bot.py': starter('whist.py') }),
    ...(isFull && {
      'class/ann.mjs': starter('whist.mjs'),
      'class/bob.ts': starter('whist.ts'),
      'class/Di.java': starter('whist.java'),
    }),
    'class/typo.mjs': FAULTY_BOTS['has-a-typo'][0],
    'class/import.py': 'import no_such_module',
    'class/throws.ts': FAULTY_BOTS.throws[0],
    'class/cheat.mjs': botThat(
      'return view.hand.find((card) => card[1] === view.trump) ?? view.hand[0]',
    ),
    'class/notes.txt': 'Not a bot.',
  };
  const PLAYERS = ['--players', 'class,level1,smart,legal,level3'];
  const ARGS = [...PLAYERS, '--games', '120', '--seed', 'class of twelve'];
  let cwd, whole;

  before(function () {
    needs(this, PYTHON, ...(isFull ? ['javac'] : []));
    cwd = folderWith(files);
    whole = tournament(cwd, ...ARGS).json;
  });

  it('sets aside the broken bots and the cheat, and ranks the built-in players in their known order', () => {
    const reasons = Object.fromEntries(
      whole.excluded.map(({ player, reason }) => [player, reason]),
    );
    assert.deepEqual(Object.keys(reasons), [
      'class/cheat.mjs',
      'class/import.py',
      'class/throws.ts',
      'class/typo.mjs',
    ]);
    assert.match(reasons['class/cheat.mjs'], /broke the rules/);
    assert.match(reasons['class/import.py'], /No module named 'no_such_module'/);
    assert.deepEqual(
      playersOf(whole.entrants).filter((player) => !player.includes('/')),
      ['smart', 'level3', 'level1', 'legal'],
    );
    assert.deepEqual(
      whole.entrants.map(({ games, faults }) => [games, faults]),
      // Five entrants need a few more games to fill every seat equally.
      isFull ? Array(8).fill([120, 0]) : Array(5).fill([128, 0]),
    );
  });

  itInFull('gives the same table after a kill, and from three shards', async () => {
    const killed = launch('whist', ['tournament', ...ARGS, '--results', 'killed'], cwd);
    // Each entrant that is let in has a file for its trial.
    await until(() => sittingsIn(join(cwd, 'killed')).length > whole.entrants.length + 1);
    killed.child.kill('SIGKILL');
    assert.deepEqual(await killed.ended, [null, 'SIGKILL']);
    assert.deepEqual(
      tournament(cwd, ...PLAYERS, '--games', '120', '--results', 'killed').json,
      whole,
    );

    const shards = [1, 2, 3].map((shard) =>
      launch(
        'whist',
        ['tournament', ...ARGS, '--json', '--shard', `${shard}/3`, '--results', `shard${shard}`],
        cwd,
      ),
    );
    await Promise.all(shards.map(({ ended }) => ended));
    assert.equal(
      shards.reduce((sum, { printed }) => sum + JSON.parse(printed.stdout).games, 0),
      whole.games,
    );
    for (const shard of [1, 2, 3])
      cpSync(join(cwd, `shard${shard}`), join(cwd, 'all'), { recursive: true });
    assert.deepEqual(sittingsIn(join(cwd, 'all')), sittingsIn(join(cwd, 'killed')));
    assert.deepEqual(tournament(cwd, ...ARGS, '--results', 'all').json, whole);
  });
});
