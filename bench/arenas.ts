import { run } from '../test/support/cli.ts';

/** Runs an arena through its command, and gives its report and the seconds that it took. */
export function arena(command, players, games, ...flags) {
  const start = performance.now();
  const { json } = run(command, [
    'arena',
    '--players',
    players,
    '--games',
    games,
    '--seed',
    'bench',
    '--json',
    ...flags,
  ]);
  return { ...json, seconds: (performance.now() - start) / 1000 };
}
