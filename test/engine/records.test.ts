import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { definitionOf } from '../../src/engine/games.ts';
import { makeRecord, readJson, readRecord } from '../../src/engine/play/record.ts';
import { playGame } from '../../src/engine/play/session.ts';
import { projectRoot } from '../support/cli.ts';
import { asOf } from '../support/fixtures.ts';
import { startDrawing } from '../support/german.ts';
import { startBidding } from '../support/ohHell.ts';

const jsonAt = (...path) => JSON.parse(readFileSync(join(projectRoot, ...path), 'utf8'));
const FOLDER = ['test', 'fixtures', 'format-1', 'records'];

describe('A record of format 1', () => {
  for (const name of readdirSync(join(projectRoot, ...FOLDER))) {
    const record = jsonAt(...FOLDER, name);
    const { game } = definitionOf(record.game);

    it(`opens whole: ${name}`, () => {
      const opened = makeRecord(game, readRecord(game, record, 'unused').value);
      assert.deepEqual(asOf(record, opened), record);
    });

    it(`fits its schema, which knows every setting: ${name}`, () => {
      const schema = jsonAt('schemas', game.records.extension.slice(1));
      const fits = new Ajv({ allowUnionTypes: true }).compile(schema);
      assert.ok(fits(record), JSON.stringify(fits.errors));
      assert.ok(!fits({ ...record, winner: 'nobody' }));
      const { settings } = readRecord(game, record, '').value.state;
      assert.deepEqual(
        Object.keys(
          schema.allOf.find((part) => part.if.properties.game.const === game.id).then.properties
            .settings.properties,
        ).sort(),
        Object.keys(settings).sort(),
      );
    });
  }

  for (const [id, start, spoilt] of [
    [
      'oh-hell',
      startBidding({ players: Array(7).fill('legal'), handSizes: [2, 1] }),
      { bids: ['1'] },
    ],
    ['german-whist', startDrawing(), { stock: ['AS'] }],
  ]) {
    it(`fits its schema, unless a deal is spoilt: ${id}`, async () => {
      const { game } = definitionOf(id);
      const match = await playGame(game, start, { playerFor: () => game.npcs.legal });
      const record = makeRecord(game, match);
      const fits = new Ajv({ allowUnionTypes: true }).compile(jsonAt('schemas', 'whist.json'));
      assert.ok(fits(record), JSON.stringify(fits.errors));
      assert.ok(!fits({ ...record, deals: [{ ...record.deals[0], ...spoilt }] }));
    });
  }

  it('is refused at once past 10 MB', () => {
    assert.match(readJson(' '.repeat(10 * 2 ** 20 + 1)).problems[0].message, /limit is 10 MB/);
  });
});
