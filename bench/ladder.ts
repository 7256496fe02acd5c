import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { intervalOfMean } from '../src/arena/intervals.ts';
import { definitionOf } from '../src/engine/games.ts';
import { LEVELS } from '../src/engine/play/playerTypes.ts';
import { readRecord } from '../src/engine/play/record.ts';
import { sidesOf } from '../src/engine/play/rules.ts';
import { folderWith } from '../test/support/cli.ts';
import { arena } from './arenas.ts';
import { report } from './report.ts';

const FIRST_RATING = 800;

/** The gap in Elo rating at which a player scores a share of the points. */
const gapFor = (share) => 400 * Math.log10(share / (1 - share));
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The share of the other sides that a type of player outscored in a game. A tie counts half. */
function shareOutscored(game, state, type) {
  const seats = sidesOf(game, state).map(([seat]) => seat);
  const own = seats.find((seat) => game.occupant(state, seat).type === type);
  const signs = seats
    .filter((seat) => seat !== own)
    .map((seat) => Math.sign(game.score(state, own) - game.score(state, seat)));
  return (1 + sum(signs) / signs.length) / 2;
}

/** Plays one side at a level against all the others at the level below, on the same deals from each side. */
function measureStep({ id, command, file }, upper, lower, games) {
  const { game, seatCounts } = definitionOf(id);
  const size = game.sides?.length ?? seatCounts[0];
  const folder = join(folderWith(), 'records');
  const players = [upper, ...Array(size - 1).fill(lower)].join();
  arena(command, players, games, '--seed', 'levels', '--records', folder, join('configs', file));

  const names = readdirSync(folder)
    .filter((name) => name.endsWith(game.records.extension))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
  const shares = names.map((name) => {
    const record = JSON.parse(readFileSync(join(folder, name), 'utf8'));
    return shareOutscored(game, readRecord(game, record, '').value.state, upper);
  });
  const blocks = Array.from(
    { length: games / size },
    (_, block) => sum(shares.slice(block * size, (block + 1) * size)) / size,
  );
  const sample = {
    count: blocks.length,
    sum: sum(blocks),
    sumOfSquares: sum(blocks.map((share) => share ** 2)),
  };
  const [low, high] = intervalOfMean(sample, [0, 1]).map(gapFor);
  const share = sample.sum / sample.count;
  return { share, gap: gapFor(share), low, high };
}

/** Rates a game's levels, with `games[n]` games for the step from the level at `n` to the next. */
export function reportLadder(ladder) {
  const { game, levelRatings } = definitionOf(ladder.id);
  const steps = ladder.games.map((games, place) => {
    const [lower, upper] = LEVELS.slice(place);
    const step = measureStep(ladder, upper, lower, games);
    const { share, gap, low, high } = step;
    report(
      `${game.title}: ${upper} over ${lower}, ${games} games`,
      gap,
      `±${((high - low) / 2).toFixed(0)} (${(100 * share).toFixed(1)} %)`,
    );
    report('  the least that the interval allows', low, 'points', { atLeast: 1 });
    const drift = Math.abs(levelRatings[place + 1] - levelRatings[place] - gap);
    report('  the step in levelRatings is off by', drift, 'points', {
      under: Math.ceil((high - low) / 2),
    });
    return step;
  });
  const gaps = steps.map(({ gap }) => gap);
  report(
    '  the largest step against the smallest',
    Math.max(...gaps) / Math.min(...gaps),
    'times',
    {
      under: 2,
    },
  );
  const ratings = LEVELS.map((_, place) => Math.round(FIRST_RATING + sum(gaps.slice(0, place))));
  console.log(`  ${game.title}: levelRatings ${ratings.join(', ')}`);
}
