import assert from 'node:assert/strict';
import { itInFull } from '../support/breadth.ts';
import { chmodSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { botThat } from '../support/bots.ts';
import { folderWith, projectRoot, run } from '../support/cli.ts';
import { needs, PYTHON } from '../support/processes.ts';

const STARTER = readFileSync(join(projectRoot, 'configs', 'bots', 'whist.py'), 'utf8');
const tournament = (cwd, players, ...args) =>
  run(
    'whist',
    ['tournament', '--players', players, '--games', '8', '--seed', '1', '--json', ...args],
    { cwd },
  );
const faultsIn = ({ json }) => [
  ...json.excluded,
  ...json.entrants.filter(({ faults }) => faults > 0),
];

describe('In a tournament, no bot is blamed', () => {
  it("for a classmate's file that is named after a standard module", function () {
    needs(this, PYTHON);
    const cwd = folderWith({ 'ann.py': STARTER, 'json.py': STARTER, 'help/ful.py': '' });
    writeFileSync(
      join(cwd, 'bob.py'),
      STARTER.replace('import sys', 'import sys\nimport help.ful'),
    );
    assert.deepEqual(faultsIn(tournament(cwd, '.')), []);
  });

  it('in one game for failing after the last', function () {
    needs(this, PYTHON);
    const cwd = folderWith({
      'a.py': STARTER.replace(
        'if event["type"] == "deal":',
        'assert event["type"] != "end"\n        $&',
      ),
    });
    const result = tournament(cwd, 'a.py,legal');
    assert.match(result.stderr, /AssertionError/);
    assert.deepEqual(faultsIn(result), []);
  });

  it('for a version that it had only while the tournament ran', () => {
    const source = `import { existsSync, writeFileSync } from 'node:fs';
      let moves = 0;
      ${botThat("if (++moves === 45 && existsSync('edit')) writeFileSync('a.mjs', '(')")}`;
    const cwd = folderWith({ 'a.mjs': source, edit: '' });
    const { status, stderr } = tournament(cwd, 'a.mjs,legal', '--results', 'kept', '--trust');
    assert.match(stderr, /a\.mjs changed during the tournament/);
    assert.equal(status, 1);
    rmSync(join(cwd, 'edit'));
    writeFileSync(join(cwd, 'a.mjs'), source);
    assert.deepEqual(faultsIn(tournament(cwd, 'a.mjs,legal', '--results', 'kept')), []);
  });

  itInFull('for a machine that has lost its interpreter', function () {
    needs(this, PYTHON, 'bash');
    const tools = folderWith({ snake: `#!/bin/sh\nexec ${PYTHON} "$@"` });
    chmodSync(join(tools, 'snake'), 0o755);
    const cwd = folderWith({ 'a.py': STARTER });
    const again = (...args) =>
      run(
        'whist',
        [
          'tournament',
          '--players',
          'run:snake a.py,legal',
          '--games',
          '8',
          '--seed',
          '1',
          '--json',
          '--trust',
          '--results',
          'kept',
          ...args,
        ],
        { cwd, env: { PATH: tools + delimiter + process.env.PATH } },
      );
    assert.deepEqual(faultsIn(again()), []);
    renameSync(join(tools, 'snake'), join(tools, 'gone'));
    const { status, stderr } = again('--games', '12');
    assert.match(stderr, /there is no program/);
    assert.equal(status, 1);
    renameSync(join(tools, 'gone'), join(tools, 'snake'));
    assert.deepEqual(faultsIn(again('--games', '12')), []);
  });
});
