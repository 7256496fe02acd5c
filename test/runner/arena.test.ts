import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { mean, sampleStandardDeviation } from 'simple-statistics';
import { runArena } from '../../src/arena/arena.ts';
import { intervalOfMean } from '../../src/arena/intervals.ts';
import { reportOf } from '../../src/arena/report.ts';
import { seatingOf } from '../../src/arena/seating.ts';
import { countBlock, emptyTally } from '../../src/arena/tally.ts';
import { ohHell } from '../../src/engine/ohHell/game.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { botThat, FAULTY_BOTS } from '../support/bots.ts';
import { folderWith, launch, run, runtimeIn } from '../support/cli.ts';
import { nomination, startNomination } from '../support/nomination.ts';
import { startBidding } from '../support/ohHell.ts';
import { until } from '../support/table.ts';

const arena = (players, games, flags = [], cwd = undefined) =>
  run('whist', ['arena', 'legal', '--players', players, '--games', games, '--json', ...flags], {
    cwd,
  });
const withoutTimes = (report) => ({
  ...report,
  entrants: report.entrants.map((entrant) => ({ ...entrant, msPerMove: 0 })),
});

describe('The arena', () => {
  it("lists a draw among an entrant's losses only if others tied ahead of it", async () => {
    const state = startBidding({ players: Array(4).fill('legal'), handSizes: [1] });
    const { losses } = await runArena(
      { game: ohHell, state },
      { games: 40, runtime: runtimeIn('.'), signal: new AbortController().signal, onProgress() {} },
    );
    const draws = losses.flat().filter(({ record }) => record.winner === 'draw');
    assert.ok(draws.length > 0);
    for (const { seat, record } of draws)
      assert.ok(record.scores[seat] < Math.max(...record.scores));
  });

  it('seats each entrant everywhere in a block, and goes through every order of neighbours', () => {
    const seatings = [0, 1, 2, 3, 4, 5].map((block) =>
      [0, 1, 2, 3].map((rotation) => seatingOf(4, block, rotation)),
    );
    for (const block of seatings) {
      for (const seat of [0, 1, 2, 3])
        assert.deepEqual(block.map((seating) => seating[seat]).sort(), [0, 1, 2, 3]);
    }
    assert.equal(new Set(seatings.flat().map(String)).size, 24);
  });

  it('gives a gap in negative scores an interval that holds it', () => {
    const tally = emptyTally(3);
    for (const scores of [
      [-1, -9, -4],
      [-2, -8, -2],
      [0, -7, -3],
    ])
      countBlock(tally, Array(3).fill({ winner: scores[0] === scores[2] ? 'draw' : 0, scores }));
    const state = startBidding({ players: Array(3).fill('legal'), scoring: 'penalty' });
    const { draws, difference } = reportOf({ game: ohHell, state }, tally);
    const { gap, interval } = difference.score;
    assert.deepEqual([draws, gap, interval[0].toFixed(2), interval[1]], [3, 7, '4.52', 9]);
  });

  it('rounds up to whole blocks on the same deals, and reports what its records hold', () => {
    const cwd = folderWith();
    const { games, seed, entrants } = arena(
      'smart,legal,legal,random',
      37,
      ['--records', 'out'],
      cwd,
    ).json;
    assert.deepEqual(
      [games, seed, entrants.map(({ player }) => player)],
      [40, '30006', ['smart', 'legal', 'legal', 'random']],
    );

    const records = readdirSync(join(cwd, 'out'))
      .sort()
      .map((name) => JSON.parse(readFileSync(join(cwd, 'out', name), 'utf8')));
    const blocks = Array.from({ length: 10 }, (_, block) =>
      records.slice(4 * block, 4 * block + 4),
    );
    for (const block of blocks)
      assert.equal(new Set(block.map(({ deals }) => String(deals[0].hands))).size, 1);
    const rates = blocks.map((block) =>
      mean(block.map(({ settings, winner }) => Number(settings.players[winner] === 'smart'))),
    );
    // 2.2622 is Student's 97.5% point for 9 degrees of freedom.
    const margin = (2.2622 * sampleStandardDeviation(rates)) / Math.sqrt(10);
    const rounded = (numbers) => numbers.map((number) => number.toFixed(3));
    assert.deepEqual(
      rounded([entrants[0].winRate, ...entrants[0].interval]),
      rounded([mean(rates), mean(rates) - margin, mean(rates) + margin]),
    );
    assert.equal(mean(entrants.map(({ tricksPerDeal }) => tricksPerDeal)).toFixed(6), '1.000000');
  });

  it('gives the same result on any number of workers', () => {
    const [one, three] = [1, 3].map((workers) =>
      withoutTimes(arena('smart,legal,random,legal', 120, ['--workers', workers]).json),
    );
    assert.deepEqual(three, one);
  });

  it('plays a game of three seats that only its worker program was handed', async () => {
    const programs = folderWith();
    buildSync({
      entryPoints: ['test/support/nominationWorker.ts'],
      outfile: join(programs, 'worker.cjs'),
      bundle: true,
      platform: 'node',
    });
    const { report } = await runArena(
      { game: nomination, state: startNomination('arena', ['sampler', 'legal', 'legal']) },
      {
        games: 200,
        workers: 2,
        runtime: { platform: nodePlatform(programs) },
        signal: new AbortController().signal,
        onProgress() {},
      },
    );
    const [sampler, ...others] = report.entrants;
    assert.deepEqual(
      [report.games, ...report.entrants.map(({ faults }) => faults)],
      [201, 0, 0, 0],
    );
    assert.equal(sampler.wins + others[0].wins + others[1].wins + report.draws, 201);
    for (const other of others) assert.ok(sampler.interval[0] > other.interval[1]);
  });

  it('tells a real difference from none', () => {
    const verdicts = ['smart,legal,legal,legal', 'smart,smart,legal,legal'].map(
      (players) => arena(players, 200).json.difference.beyondChance,
    );
    assert.deepEqual(verdicts, [true, false]);
  });

  it("counts a faulty bot's games as lost, and goes on", () => {
    const cwd = folderWith({ 'throws.mjs': FAULTY_BOTS.throws[0] });
    const { status, json, stderr } = run(
      'three-trios',
      ['arena', '--players', 'throws.mjs,greedy', '--games', 4, '--json'],
      { cwd },
    );
    assert.deepEqual(
      [status, json.draws, json.entrants.map(({ wins, faults }) => [wins, faults])],
      [
        0,
        0,
        [
          [0, 4],
          [4, 0],
        ],
      ],
    );
    assert.ok(json.entrants[1].interval[0] < 0.5, 'Two blocks prove little.');
    assert.match(stderr, /Game 1: .*threw Error: boom/);
  });

  it("reuses a bot's process, but never for a second seat of one deal", () => {
    const cwd = folderWith({
      'bot.mjs': botThat('').replace(
        '() => ({',
        '({ seat }) => (console.log(process.pid, seat), {',
      ),
    });
    const lines = arena('bot.mjs,legal,legal,legal', 12, ['--workers', 1], cwd)
      .stderr.trim()
      .split('\n');
    assert.equal(lines.length, 12);
    assert.equal(new Set(lines).size, 4);
    assert.equal(new Set(lines.map((line) => line.split(' ')[1])).size, 4);
  });

  it('gives a bot a new process for each game of a fixed deal', () => {
    const cwd = folderWith({
      'a.properties': 'deal=S:A... K... Q... J...\nwinningScore=1\nplayer0=./bot.mjs',
      'bot.mjs': botThat('console.log(process.pid)'),
    });
    const { stderr } = run('whist', ['arena', 'a.properties', '--games', 8, '--workers', 1], {
      cwd,
    });
    assert.equal(new Set(stderr.trim().split('\n')).size, 8);
  });

  it('marks the result so far on Ctrl+C, which is that of a run of so many games', async function () {
    // Windows has no way to send a process Ctrl+C.
    if (process.platform === 'win32') this.skip();
    const cwd = folderWith();
    const players = 'smart,legal,random,legal';
    const flags = ['--games', '100000000', '--records', '.', '--workers', '3', '--json'];
    const { child, printed, ended } = launch(
      'whist',
      ['arena', 'legal', '--players', players, ...flags],
      cwd,
    );
    await until(() => readdirSync(cwd).length > 100);
    child.kill('SIGINT');
    assert.deepEqual(await ended, [0, null]);
    const { cancelled, ...report } = JSON.parse(printed.stdout);
    assert.deepEqual([cancelled, readdirSync(cwd).length], [true, report.games]);
    assert.deepEqual(withoutTimes(report), withoutTimes(arena(players, report.games).json));
  });

  it('claims no certainty from blocks that all ended alike', () => {
    const rounded = (count, value, bounds) =>
      intervalOfMean({ count, sum: count * value, sumOfSquares: count * value ** 2 }, bounds).map(
        (end) => end.toFixed(2),
      );
    // Wilson's bound for none of two is 0.658, and for none of six 0.390.
    assert.deepEqual(rounded(2, 3, [0, 4]), ['1.03', '3.66']);
    assert.deepEqual(rounded(6, 0, [-4, 4]), ['-1.56', '1.56']);
    assert.deepEqual(rounded(1, 3, [0, 4]), ['0.00', '4.00']);
  });

  it('counts the cards with which each entrant failed to follow suit', () => {
    const cwd = folderWith();
    const args = ['arena', '--players', 'legal,random,smart,legal', '--games', 4, '--seed', 1];
    const { entrants } = run('whist', [...args, '--records', '.', '--json'], { cwd }).json;
    let revokes = 0;
    for (const name of readdirSync(cwd)) {
      for (const { hands, plays } of JSON.parse(readFileSync(join(cwd, name), 'utf8')).deals) {
        revokes += plays.filter((card, index) => {
          const led = plays[index - (index % 4)][1];
          const held = hands
            .find((hand) => hand.includes(card))
            .filter((each) => !plays.slice(0, index).includes(each));
          return card[1] !== led && held.some((each) => each[1] === led);
        }).length;
      }
    }
    assert.deepEqual(
      entrants.map((entrant) => entrant.revokes),
      [0, revokes, 0, 0],
    );
    assert.match(
      run('whist', args).stdout,
      new RegExp(`Revokes[^]*random \\(2\\) revoked ${revokes} times`),
    );
  });

  it('gives no verdict on cards that never change', () => {
    const { fixedCards, difference } = run('three-trios', [
      'arena',
      '--players',
      'cautious,greedy',
      '--no-shuffle',
      '--games',
      20,
      '--json',
    ]).json;
    assert.deepEqual([fixedCards, difference.beyondChance], [true, false]);
  });

  it('refuses a human, and a count that is no number', () => {
    assert.deepEqual(
      [arena('human,legal,legal,legal', 4).status, arena('legal,legal,legal,legal', 'many').status],
      [2, 2],
    );
  });
});
