import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEALS } from '../support/boards.ts';
import { folderWith, projectRoot, run } from '../support/cli.ts';
import { needs, PYTHON } from '../support/processes.ts';

const RECORD = 'game.json';
const TRICKS = ['--seed', '1', '--set', `deal=${DEALS[0]}`, '--set', 'trump=spades'];
const WHIST = [...TRICKS, '--set', 'leader=0'];
const PARTNERSHIP = ['partnership', ...TRICKS, '--set', 'dealer=E', '--set', 'deals=1'];
const TRIOS = ['--grid', '3x3', '--seed', '1', '--players', 'human,greedy'];

/** Types some lines at a game, and gives what it said and the record that it left. */
function play(command, args, typed, cwd = folderWith()) {
  const { stdout } = run(command, [...args, '--record', RECORD], { typed, cwd });
  return { stdout, cwd, record: JSON.parse(readFileSync(join(cwd, RECORD), 'utf8')) };
}

describe('At the prompt', () => {
  for (const [game, args] of Object.entries({ Whist: WHIST, 'Partnership Whist': PARTNERSHIP })) {
    it(`${game} has last, undo and hint`, () => {
      const typed = ['undo', 'AS', 'last', 'undo', 'hint', 'KS'];
      const { stdout, record } = play(
        'whist',
        [...args, '--players', 'human,legal,legal,legal'],
        typed,
      );
      assert.match(
        stdout,
        /no move to take back[^]*Last trick: You A♠, .*; won by You\.[^]*taken back[^]*Hint: \w+♠/,
      );
      assert.deepEqual(
        [record.deals[0].plays[0], record.deals[0].plays.length, record.assisted],
        ['KS', 4, true],
      );
    });
  }

  it('a last card is played for a person at a screen, and undo goes back past it', async function () {
    needs(this, PYTHON);
    if (process.platform === 'win32') this.skip();
    const program = join(projectRoot, 'dist', 'whist.cjs');
    const args = [
      'oh-hell',
      '--seed=1',
      '--players=human,legal,legal',
      '--set=handSizes=1,1',
      '--set=hook=false',
      '--set=thinkingTime=0',
    ];
    const atScreen = ['-c', 'import pty, sys; pty.spawn(sys.argv[1:])', process.execPath, program];
    const child = spawn(PYTHON, [...atScreen, ...args], { env: { ...process.env, NO_COLOR: '1' } });
    const answers = ['0', 'undo', 'quit'];
    let screen = '';
    child.stdout.setEncoding('utf8').on('data', (text) => {
      screen += text;
      if (text.includes('or help: ')) child.stdin.write(`${answers.shift()}\n`);
    });
    await once(child, 'close');
    assert.match(screen, /You bid 0[^]*You play [^]*Deal 2[^]*taken back\.\s+Deal 1[^]*Type a bid/);
    assert.doesNotMatch(screen, /Type a card/);
  });

  it('Three Trios has them too', () => {
    const { stdout, record } = play('three-trios', TRIOS, ['1 0 0', 'last', 'undo', 'hint']);
    assert.match(stdout, /help\): \nBlue plays[^]*taken back[^]*Hint: \S+ at row \d, column \d\./);
    assert.deepEqual([record.moves, record.assisted], [[], true]);
  });

  it('every other human must agree to an undo, and a refused one is no help', () => {
    const args = [...WHIST, '--players', 'human,human,legal,legal'];
    const after = (answer) =>
      play('whist', args, ['help', 'AS', 'AH', 'last', 'undo', answer]).record;
    const [refused, agreed] = [after('n'), after('y')];
    assert.deepEqual([refused.deals[0].plays.length, refused.assisted], [4, undefined]);
    assert.deepEqual([agreed.deals[0].plays, agreed.assisted], [[], true]);
  });
});

describe('An unfinished record', () => {
  it('goes on as if it had never been left, and replays with its hands', () => {
    const { cwd } = play('three-trios', TRIOS, ['1 0 0']);
    const rest = ['1 2 2', '1 1 1', '1 2 1'];
    assert.deepEqual(
      play('three-trios', [RECORD], rest, cwd).record,
      play('three-trios', TRIOS, ['1 0 0', ...rest]).record,
    );
    assert.match(
      run('three-trios', ['replay', RECORD], { cwd }).stdout,
      /^Red was dealt[^]*Blue was dealt[^]*Red plays/,
    );
  });

  it('runs none of its bots, and takes no flag that would change its game', () => {
    const { cwd, record } = play(
      'whist',
      [...PARTNERSHIP, '--players', 'human+legal,legal'],
      ['AS'],
    );
    record.settings.players[1] = './bot.cjs';
    writeFileSync(join(cwd, RECORD), JSON.stringify(record));
    writeFileSync(join(cwd, 'bot.cjs'), 'require("fs").writeFileSync(__dirname + "/ran", "");');

    const { status, stderr } = run('whist', [RECORD, '--set', 'deals=2'], { cwd });
    assert.deepEqual(
      [status, stderr],
      [2, `${RECORD}: A record keeps its own settings. Remove --set.\n`],
    );
    const { settings, deals } = play('whist', [RECORD], ['KS'], cwd).record;
    assert.deepEqual(
      [settings.players[1], deals[0].plays.length, existsSync(join(cwd, 'ran'))],
      ['expert', 8, false],
    );
    assert.match(
      run('whist', ['replay', RECORD], { cwd }).stdout,
      /You +A♠ K♠ Q♠[^]* 2\. You K♠, .*♥, .*; won by You\./,
    );
  });
});
