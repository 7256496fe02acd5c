import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from './cli.ts';

/** The recorded game of a bundled Whist file, in which the human always played the first legal card. */
export function playthrough(name) {
  const file = join(projectRoot, 'test', 'fixtures', 'playthroughs', `${name}.whist.json`);
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** The cards that seat 0 played in a record. */
export function playsOfSeat0(record) {
  return record.deals.flatMap(({ hands, plays }) =>
    plays.filter((card) => hands[0].includes(card)),
  );
}
