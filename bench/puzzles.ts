import { mean } from 'simple-statistics';
import { DIFFICULTIES, makePuzzle } from '../src/engine/play/puzzle.ts';
import { PUZZLE_GAMES } from '../src/engine/puzzleSeeds.ts';
import { proveOneAnswer } from '../test/support/minimax.ts';
import { report } from './report.ts';

const PUZZLES = 100;
/** Plain minimax is slow on the largest, of which the tests have few. */
const PROVED = 20;

for (const { game, puzzles: maker } of PUZZLE_GAMES) {
  for (const difficulty of DIFFICULTIES) {
    const made = Array.from({ length: PUZZLES }, (_, number) => {
      const start = process.cpuUsage();
      const puzzle = makePuzzle(game, maker, `bench ${number}`, difficulty);
      const { user, system } = process.cpuUsage(start);
      return { puzzle, milliseconds: (user + system) / 1000 };
    });
    for (const { puzzle } of made.slice(0, PROVED)) proveOneAnswer(game, puzzle);
    const times = made.map(({ milliseconds }) => milliseconds);
    report(`${game.title}, difficulty ${difficulty}: mean of ${PUZZLES}`, mean(times), 'ms');
    report('the slowest of those', Math.max(...times), 'ms', { under: 1000 });
  }
}
