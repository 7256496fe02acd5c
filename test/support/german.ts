import { startGerman } from '../../src/engine/german/rules.ts';
import { germanSettings } from '../../src/engine/german/settings.ts';
import { fc } from './properties.ts';

export const startDrawing = (settings = {}, deals?) =>
  startGerman(germanSettings({ seed: 'test', ...settings }), deals);

/** A short game of two quick players. */
export const anyGerman = fc
  .record({
    seed: fc.string(),
    players: fc.array(fc.constantFrom('legal', 'level1'), { minLength: 2, maxLength: 2 }),
    deals: fc.integer({ min: 1, max: 2 }),
    allTricks: fc.boolean(),
  })
  .map((settings) => startDrawing(settings));
