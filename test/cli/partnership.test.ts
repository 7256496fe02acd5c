import assert from 'node:assert/strict';
import { partnershipWhist } from '../../src/engine/partnership/game.ts';
import { recordText } from '../../src/engine/play/record.ts';
import { PACK } from '../../src/engine/tricks/card.ts';
import { botThat } from '../support/bots.ts';
import { folderWith, run } from '../support/cli.ts';
import { playedOn, startPairs } from '../support/pairs.ts';

describe('Partnership Whist in the terminal', () => {
  it('tells a deal, with the example bot of Whist in a seat', () => {
    const players = 'configs/bots/whist.mjs,smart';
    const sets = ['deals=1', 'dealer=W', 'thinkingTime=0'].flatMap((pair) => ['--set', pair]);
    const { status, stdout } = run('whist', [
      'partnership',
      '--seed',
      '1',
      '--players',
      players,
      ...sets,
    ]);
    assert.equal(status, 0);
    assert.match(stdout, /Smart 1 deals and turns up .+\. Whist 2 leads\./);
    assert.match(stdout, /take \d+ tricks and score \d points?\.\nScore: Whist 0 and Whist 2: \d/);
    assert.match(stdout, /The game goes to .+ and .+, by \d to 0\./);
  });

  it('says We, They and Partner to one person, and shows the hands after the deal', () => {
    const args = ['partnership', '--seed=1', '--set=deals=1', '--players=legal,human+legal'];
    const typed = Array(13).fill(PACK).flat();
    const { stdout } = run('whist', args, { typed });
    assert.match(stdout, /Legal 0 and Legal 2 against You and Partner[^]*Partner plays/);
    assert.match(
      stdout,
      /Tricks: They: \d · We: \d[^]*hands as dealt:(\n {2}[\w ]+( \w+[♠♥♦♣]){13}){4}\n/,
    );
    assert.match(stdout, /(We|They) take \d+ tricks[^]*The game goes to (us|them), by/);
    assert.match(run('whist', [...args, '--set=name3=Ann']).stdout, /against You and Ann/);
  });

  it('replays a rubber to the scores of the last game that was played', () => {
    const state = playedOn(startPairs({ rubber: true, winningScore: 1 }), 52);
    const [{ scores, gameWinner }] = state.results;
    const cwd = folderWith({ 'a.whist.json': recordText(partnershipWhist, { state }) });
    const { deals, ...totals } = run('whist', ['replay', 'a.whist.json', '--json'], { cwd }).json;
    const games = [0, 1, 0, 1].map((side) => Number(side === gameWinner));
    assert.deepEqual([totals, deals[0].trickWinners.length], [{ scores, games, winner: null }, 13]);
  });

  it('measures sides in the arena, with a mixed pair, on the same deals both ways', () => {
    const cwd = folderWith({ 'c++/first.mjs': botThat('') });
    const arena = (players, ...more) =>
      run(
        'whist',
        [
          'arena',
          'partnership',
          '--set',
          'deals=1',
          '--games',
          '8',
          '--workers',
          '1',
          '--players',
          players,
          ...more,
        ],
        { cwd },
      );
    const { entrants } = arena('smart,smart', '--json').json;
    assert.deepEqual(
      entrants.map(({ player, tricksPerDeal, winRate }) => [player, tricksPerDeal, winRate]),
      [
        ['smart', 6.5, 0.5],
        ['smart', 6.5, 0.5],
      ],
    );
    assert.match(arena('smart+./c++/first.mjs,legal').stdout, /1\. smart\+first\.mjs/);
  });

  it('takes any key as a flag, the game too, and refuses one that is unknown', () => {
    const check = (...pairs) =>
      run('whist', ['check', 'expert', '--json', ...pairs.flatMap((pair) => ['--set', pair])]);
    const { game, winningScore, players } = check(
      'game=partnership',
      'winning score=7',
      'players=legal,legal,smart,human',
    ).json;
    assert.deepEqual(
      [game, winningScore, players],
      ['partnership-whist', 7, ['legal', 'legal', 'smart', 'human']],
    );
    const { status, stderr } = check('seeed=1');
    assert.equal(status, 2);
    assert.match(stderr, /--set.*Did you mean seed\?/);
  });
});
