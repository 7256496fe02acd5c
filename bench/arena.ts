import { arena } from './arenas.ts';
import { boardgameGamesPerSecond } from './boardgame.ts';
import { report } from './report.ts';

const GAMES = 20_000;

const [one, two] = [1, 2].map(
  (workers) =>
    GAMES / arena('whist', 'legal,legal,legal,legal', GAMES, '--workers', workers).seconds,
);
const theirs = await boardgameGamesPerSecond();
report('four legal players to 20, one worker', one, 'games/s');
report('two workers', two, 'games/s');
report('gain from the second worker', two / one, 'times');
report('the same game in boardgame.io', theirs, 'games/s');
report('one worker against boardgame.io', one / theirs, 'times');
report('the arena on two workers against it', two / theirs, 'times', { atLeast: 100 });
