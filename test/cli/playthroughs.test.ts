import assert from 'node:assert/strict';
import { join } from 'node:path';
import { run } from '../support/cli.ts';
import { asOf } from '../support/fixtures.ts';
import { playsOfSeat0, playthrough } from '../support/playthroughs.ts';

describe('The recorded playthrough', () => {
  for (const name of ['original', 'legal', 'smart']) {
    it(`of ${name}.properties is played again card for card`, () => {
      const record = playthrough(name);
      const file = join('configs', `${name}.properties`);
      assert.deepEqual(
        asOf(record, run('whist', [file, '--json'], { typed: playsOfSeat0(record) }).json),
        record,
      );
    });
  }
});
