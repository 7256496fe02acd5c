import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chunk, mean, sampleStandardDeviation } from 'simple-statistics';
import { verdictOnLeads } from '../../src/arena/tally.ts';
import { HeadToHead } from '../../src/arena/tournament/ratings.ts';
import { scheduleOf } from '../../src/arena/tournament/schedule.ts';
import { ohHell } from '../../src/engine/ohHell/game.ts';
import { partnershipWhist } from '../../src/engine/partnership/game.ts';
import { describeGame } from '../../src/extension/tournament/page.ts';
import { botThat } from '../support/bots.ts';
import { itInFull } from '../support/breadth.ts';
import { folderWith, run } from '../support/cli.ts';
import { startBidding } from '../support/ohHell.ts';
import { startPairs } from '../support/pairs.ts';

/** Rates some games of two, each `[winner, loser]` and on a deal of its own. */
function rate(count, games, order = (each) => each) {
  const headToHead = new HeadToHead(count);
  for (const [deal, pair] of order([...games.entries()])) headToHead.add(deal, pair, [0, 1]);
  return headToHead.rate();
}
const times = (count, game) => Array(count).fill(game);

describe("A tournament's list of games", () => {
  const seven = { game: ohHell, state: startBidding({ players: Array(7).fill('legal') }) };
  const lineAt = (table, place, opponents) =>
    describeGame(table, { deal: 0, seat: 1, place, opponents });

  it('gives the place at a table of any size, and says who filled it', () => {
    assert.equal(
      lineAt(seven, 6, [...'abcdef']),
      'Deal 1, in seat 1, against a, b, c, d, e, f: seventh',
    );
    assert.equal(
      lineAt(seven, 1, ['a']),
      'Deal 1, in seat 1, against a and five built-in players: second',
    );
  });

  it('says that one of two sides lost', () => {
    const pairs = { game: partnershipWhist, state: startPairs() };
    assert.equal(lineAt(pairs, 1, ['a']), 'Deal 1, in seat 1, against a: lost');
  });
});

describe("A tournament's schedule", () => {
  it('gives everyone the same games, against an even spread of opponents', () => {
    for (const size of [2, 3, 4, 5, 7])
      for (const count of [4, 5, 6, 7, 12, 13, 30].filter((each) => each >= size))
        for (const deals of [1, 7, 50, 500]) {
          const schedule = scheduleOf(count, size, deals);
          const met = Array.from({ length: count }, () => Array(count).fill(0));
          const meetings = [...schedule.meetings()];
          for (const { entrants, dealCount } of meetings) {
            assert.ok(new Set(entrants).size === size && dealCount >= 1 && dealCount <= 10);
            for (const one of entrants) for (const other of entrants) met[one][other] += dealCount;
          }
          const about = `${count} at tables of ${size}, ${deals} deals`;
          assert.equal(meetings.length, schedule.meetingCount, about);
          assert.ok(schedule.dealsEach >= deals && schedule.dealsEach < deals + size, about);
          assert.deepEqual(
            met.map((row, one) => row[one]),
            Array(count).fill(schedule.dealsEach),
            about,
          );
          const pairs = met.flatMap((row, one) => row.slice(0, one));
          const longest = Math.max(...meetings.map(({ dealCount }) => dealCount));
          assert.ok(Math.max(...pairs) - Math.min(...pairs) <= 4 * longest, about);
        }
  });

  it('is all against all at tables of two', () => {
    for (const count of [3, 6, 7, 12, 13]) {
      const pairs = [...scheduleOf(count, 2, count - 1).meetings()].map(({ entrants }) =>
        entrants.toSorted().join(),
      );
      assert.deepEqual(
        [pairs.length, new Set(pairs).size],
        Array(2).fill((count * (count - 1)) / 2),
      );
    }
  });

  it('gives all the tables of a round the same deals', () => {
    const meetings = [...scheduleOf(12, 4, 50).meetings()];
    const dealsOf = (entrant) =>
      meetings
        .filter(({ entrants }) => entrants.includes(entrant))
        .flatMap(({ firstDeal, dealCount }) =>
          Array.from({ length: dealCount }, (_, deal) => firstDeal + deal),
        );
    for (let entrant = 0; entrant < 12; entrant++)
      assert.deepEqual(dealsOf(entrant), [...Array(50).keys()]);
  });
});

describe("A tournament's ratings", () => {
  it('are on the Elo scale, on which odds of ten to one are 400 points', () => {
    const [first, second] = rate(2, [...times(10_000, [0, 1]), ...times(1000, [1, 0])]).ratings;
    assert.deepEqual([first.rating, second.rating].map(Math.round), [1700, 1300]);
  });

  it('allow for who was met, in whatever order', () => {
    // Players 0 and 2 never meet, and 0 wins less often than 1.
    const games = [
      ...times(60, [0, 1]),
      ...times(40, [1, 0]),
      ...times(900, [1, 2]),
      ...times(100, [2, 1]),
    ];
    const { ratings } = rate(3, games);
    assert.ok(ratings[0].rating > ratings[1].rating && ratings[1].rating > ratings[2].rating);
    assert.deepEqual(rate(3, games, (all) => all.reverse()).ratings, ratings);
  });

  it('are in doubt after a short clean sweep, and not after a long one', () => {
    assert.deepEqual(
      [1, 3, 40].map((count) => rate(2, times(count, [0, 1])).differ(0, 1)),
      [false, false, true],
    );
  });
});

describe("An arena's gap in scores", () => {
  it('is that of its records, with an interval over the blocks', () => {
    const cwd = folderWith();
    const args = [
      'arena',
      '--players',
      'smart,level1,legal,legal',
      '--games',
      '40',
      '--seed',
      '1',
      '--records',
      '.',
      '--json',
    ];
    const { score } = run('whist', args, { cwd }).json.difference;
    const leads = readdirSync(cwd).map((name) => {
      const { settings, scores } = JSON.parse(readFileSync(join(cwd, name), 'utf8'));
      return scores[settings.players.indexOf('smart')] - scores[settings.players.indexOf('level1')];
    });
    const blocks = chunk(leads, 4).map(mean);
    const margin = (2.262157 * sampleStandardDeviation(blocks)) / Math.sqrt(10);
    const rounded = (figures) => figures.map((each) => each.toFixed(4));
    assert.deepEqual(
      rounded([score.gap, ...score.interval]),
      rounded([0, -margin, margin].map((each) => mean(blocks) + each)),
    );
    assert.equal(score.beyondChance, true);
  });
});

describe('An arena that plays until it is sure', () => {
  const arena = (players, ...flags) =>
    run(
      'whist',
      ['arena', '--players', `${players},legal,legal`, '--seed', '1', '--json', ...flags],
      {
        cwd: folderWith({ 'bad.mjs': botThat('throw 1') }),
      },
    ).json;

  it("stops at Wald's bounds", () => {
    const after = (count, lead) =>
      verdictOnLeads({ count, sum: count * lead, sumOfSquares: count });
    assert.deepEqual(
      [after(81, 0.5), after(82, 0.5), after(82, -0.5), after(599, 0), after(600, 0)],
      ['undecided', 'better', 'worse', 'undecided', 'same'],
    );
  });

  it('gives its verdict on the first entrant, after the same games with any number of workers', () => {
    const [one, three] = ['1', '3'].map((workers) =>
      arena('level1,smart', '--until-sure', '--workers', workers),
    );
    assert.deepEqual([one.verdict, one.cancelled], ['worse', undefined]);
    assert.ok(one.games < 1000);
    assert.deepEqual([three.games, three.difference], [one.games, one.difference]);
    assert.equal(arena('smart,level1', '--until-sure').verdict, 'better');
  });

  itInFull('calls two equal players the same, which takes thousands of games', () => {
    assert.equal(arena('legal,legal', '--until-sure').verdict, 'same');
  });

  itInFull('is undecided when the games run out, or an entrant faults', () => {
    assert.equal(arena('legal,legal', '--until-sure', '--games', '40').verdict, 'undecided');
    const { verdict, games } = arena('bad.mjs,legal', '--until-sure');
    assert.deepEqual([verdict, games], ['undecided', 20]);
  });
});
