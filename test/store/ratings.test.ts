import assert from 'node:assert/strict';
import { definitionOf, GAMES } from '../../src/engine/games.ts';
import { seededStream } from '../../src/engine/play/random.ts';
import { ratingIn, resultsByLevel } from '../../src/store/ratings.ts';
import { countedGames } from '../../src/store/statistics.ts';
import { listedResult } from '../support/results.ts';

const counted = (...oldestFirst) => countedGames(oldestFirst.toReversed());
const ratingAfter = (...saves) => ratingIn(saves[0].value.game, counted(...saves));
const trios = (opponent, result, assistance) =>
  listedResult('three-trios', `human ${opponent}`, result, assistance);

describe('A rating', () => {
  const { levelRatings } = definitionOf('three-trios');

  it('starts at the lowest level, which is then suggested', () => {
    const { rating, level, history, isProvisional } = ratingIn('three-trios', []);
    assert.deepEqual([rating, level, history, isProvisional], [levelRatings[0], 1, [], true]);
  });

  it('rises with a win, falls with a loss, and stays with a draw between equals', () => {
    const changes = [0, 1, 'draw'].map((result) => ratingAfter(trios('level1', result)).change);
    assert.deepEqual(changes.map(Math.sign), [1, -1, 0]);
  });

  it('counts expert as level 5, and no assisted game, other player or other game', () => {
    const others = [
      trios('level1', 0, 'undo'),
      trios('greedy', 0),
      trios('./mine.mjs', 0),
      trios('level1', 'unfinished'),
      listedResult('whist', 'human:11 level1 level1 level1', 0),
    ];
    const { rating, history } = ratingAfter(trios('expert', 0), ...others);
    assert.deepEqual([rating, history.length], [ratingAfter(trios('level5', 0)).rating, 1]);
  });

  it('goes by the opponents outscored, where all play for themselves', () => {
    const [first, second, third, last] = [11, 9, 5, 1].map(
      (score) =>
        ratingAfter(
          listedResult('whist', `human:${score} level1:10 level1:7 level1:3`, +(score < 11)),
        ).change,
    );
    assert.ok(first > second && second > 0 && 0 > third && third > last);
  });

  it('gives less for a win with a stronger partner, and goes by the winner of a rubber', () => {
    const withPartner = (partner) =>
      ratingAfter(listedResult('partnership-whist', `level2:4 human:0 level2:4 ${partner}:0`, 1));
    assert.ok(withPartner('level1').change > withPartner('level5').change);
    assert.ok(withPartner('level5').change > 0);
  });

  it('earns level 2 with a first win at level 1, in every game and after any losses', () => {
    for (const { game, seatCounts, lowestPartnerLevel } of GAMES) {
      const others = ['level1', lowestPartnerLevel ? 'level3' : 'level1', 'level1'];
      const played = (result) =>
        listedResult(game.id, ['human', ...others].slice(0, seatCounts[0]).join(' '), result);
      const levels = [[0], [1, 1, 1], [1, 1, 1, 0]].map(
        (results) => ratingAfter(...results.map(played)).level,
      );
      assert.deepEqual(levels, [2, 1, 2], game.id);
    }
  });

  it('finds the strength of someone who always plays the suggested level', () => {
    const random = seededStream('rating');
    const strength = levelRatings[2];
    const saves = [];
    for (let game = 0; game < 150; game++) {
      const { level } = ratingIn('three-trios', counted(...saves));
      const chance = 1 / (1 + 10 ** ((levelRatings[level - 1] - strength) / 400));
      saves.push(trios(`level${level}`, random() < chance ? 0 : 1));
    }
    const { history, isProvisional } = ratingAfter(...saves);
    const later = history.slice(50).reduce((sum, { rating }) => sum + rating, 0) / 100;
    assert.ok(Math.abs(later - strength) < 75 && !isProvisional, `${later} for ${strength}`);
  });
});

describe('Results by level', () => {
  it('count the rated games against opponents of one level', () => {
    const games = counted(
      listedResult('partnership-whist', 'human level2 level4 level2', 0),
      listedResult('partnership-whist', 'level2 level2 human level2', 0),
      listedResult('partnership-whist', 'human level2 level2 level2', 1),
      listedResult('partnership-whist', 'human level2 level2 level3', 0),
      listedResult('partnership-whist', 'human level2 level2 level2', 0, 'hint'),
      listedResult('partnership-whist', 'human expert expert level5', 1),
    );
    assert.deepEqual(resultsByLevel(games), [
      { level: 2, played: 3, won: 2 },
      { level: 5, played: 1, won: 0 },
    ]);
  });
});
