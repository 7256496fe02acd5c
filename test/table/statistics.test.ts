import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { whist } from '../../src/engine/whist/game.ts';
import { gameIdOf } from '../../src/store/ids.ts';
import { BackgroundReviews } from '../../src/table/statistics/backgroundReviews.ts';
import { statisticsPage } from '../../src/table/statistics/page.ts';
import { folderWith, projectRoot, runtimeIn } from '../support/cli.ts';
import { listedResult } from '../support/results.ts';
import { storeIn, storeInMemory } from '../support/store.ts';
import { position } from '../support/whist.ts';

describe('The statistics page', () => {
  it('charts rating and accuracy from the oldest game, and names the commonest mistake', () => {
    const saves = [
      listedResult('three-trios', 'human level1', 1),
      listedResult('three-trios', 'human level1', 0, 'hint'),
      listedResult('three-trios', 'human level1', 0),
    ].reverse();
    const reviews = [
      [80, ['Open side', null, null, null]],
      [100, ['Missed flip']],
      [60, ['Open side']],
    ].map(([accuracy, kinds], place) => ({
      gameId: gameIdOf(saves[place].id),
      game: 'three-trios',
      accuracy,
      mistakes: kinds.map((reasonKind) => ({ reasonKind })),
    }));
    const [{ headlines, trends }] = statisticsPage(saves, reviews, 'en').games;
    const [ratings, accuracies] = trends.map(({ points }) => points.map(({ value }) => value));
    assert.ok(ratings.length === 2 && ratings[0] < ratings[1]);
    assert.deepEqual(accuracies, [60, 80]);
    assert.deepEqual(headlines.slice(1), [
      { label: 'Accuracy', value: '70%', note: 'over 2 unassisted games' },
      { label: 'Most common mistake', value: 'Open side', note: '2 times in 3 games' },
    ]);
  });

  it('rates Oh Hell by the players outscored, at any table and below nothing, and German Whist', () => {
    const six = [-9, -4, -2, 0, 11, 30].map((score) => `level1:${score}`).join(' ');
    const ratingOf = (...result) => {
      const [{ trends }] = statisticsPage(
        [listedResult(...result), listedResult(...result)],
        [],
        'en',
      ).games;
      return trends[0].points.at(-1).value;
    };
    assert.equal(ratingOf('oh-hell', `human:-1 ${six}`, 6), 800);
    assert.ok(ratingOf('oh-hell', `human:12 ${six}`, 6) > 800);
    assert.ok(ratingOf('oh-hell', 'human:-3 level1:-1 level1:4', 2) < 800);
    assert.equal(ratingOf('german-whist', 'human:13 level1:13', 'draw'), 800);
    assert.ok(ratingOf('german-whist', 'human:7 level1:6', 0) > 800);
  });

  it('counts and rates a save of format 1', async () => {
    const root = folderWith();
    cpSync(join(projectRoot, 'test/fixtures/format-1/finished-saves'), join(root, 'games'), {
      recursive: true,
    });
    const { games } = statisticsPage(await storeIn(root).list(), [], 'en');
    assert.deepEqual(
      games[0].tables.map(({ rows }) => rows.at(-1).slice(0, 2)),
      [
        ['Level 5', '1'],
        ['expert', '1'],
      ],
    );
    assert.match(games[0].headlines[0].note, /^1 rated game;/);
  });
});

describe('A finished game', () => {
  const players = ['human', 'legal', 'legal', 'legal'];
  const settings = { players, leader: 1, trump: 'H', winningScore: 1 };
  const state = position('A2... 34... 56... 78...', '3S 5S 7S 2S', settings);
  const thrownAway = { game: whist, state, origin: {} };
  const review = (store) => new BackgroundReviews(store, runtimeIn('.').platform).catchUp();
  const mistakesIn = async (store) =>
    (await store.reviews.recent(5)).map(({ mistakes }) => mistakes.length);

  it('is reviewed in the background, and its review goes when it is deleted', async () => {
    const store = storeInMemory();
    const saved = store.start(thrownAway);
    await review(store);

    const [{ accuracy, mistakes }] = await store.reviews.recent(5);
    assert.deepEqual(
      mistakes.map(({ move, played, best }) => [move, played, best]),
      [[3, '2S', 'AS']],
    );
    assert.ok(accuracy < 50);
    await store.delete([saved.saveId]);
    assert.equal(await store.reviews.of(saved.gameId), undefined);
  });

  it('leaves no review behind if it is deleted while it is being reviewed', async () => {
    const store = storeInMemory();
    const { gameId } = store.start(thrownAway);
    const load = async (id) => {
      const loaded = await store.load(id);
      await store.delete([id]);
      return loaded;
    };
    await review({ list: () => store.list(), load, reviews: store.reviews });
    assert.equal(await store.reviews.of(gameId), undefined);
  });

  it('that was played on from a replay answers only for the moves made since', async () => {
    const mistakesFrom = async (fromMove) => {
      const store = storeInMemory();
      store.start({ ...thrownAway, fromMove });
      await review(store);
      return mistakesIn(store);
    };
    assert.deepEqual([await mistakesFrom(3), await mistakesFrom(4)], [[1], [0]]);
  });

  it('does not count again the mistakes that it shares with an earlier one, as after an undo', async () => {
    const store = storeInMemory();
    store.start(thrownAway);
    store.start(thrownAway);
    await review(store);
    assert.deepEqual(await mistakesIn(store), [0, 1]);
  });
});
