import { startOhHell } from '../../src/engine/ohHell/rules.ts';
import { ohHellSettings } from '../../src/engine/ohHell/settings.ts';
import { fc } from './properties.ts';

export const startBidding = (settings = {}, deals?) =>
  startOhHell(ohHellSettings({ seed: 'test', ...settings }), deals);

/** A short game for some number of quick players. */
export const anyOhHellFor = (count) =>
  fc
    .record({
      seed: fc.string(),
      players: fc.array(fc.constantFrom('legal', 'smart'), { minLength: count, maxLength: count }),
      handSizes: fc.array(fc.integer({ min: 1, max: Math.floor(52 / count) }), {
        minLength: 1,
        maxLength: 2,
      }),
      trump: fc.constantFrom('turnUp', ['H', null]),
      hook: fc.boolean(),
      scoring: fc.constantFrom('tricks', 'exact', 'penalty'),
    })
    .map((settings) => startBidding(settings));

export const anyOhHell = fc.integer({ min: 3, max: 7 }).chain(anyOhHellFor);
