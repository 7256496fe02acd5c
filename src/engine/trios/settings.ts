import { DEFAULT_THINKING_TIME } from '../files/keys.ts';
import type { Settings } from '../game.ts';
import { either, quoted } from '../words.ts';
import { VARIANTS, type Variant } from './variants.ts';

export const DEFAULT_PLAYERS = { red: 'human', blue: 'greedy' } as const;

/** The bundled grids by name, with what each is like. */
export const BUNDLED_GRIDS = {
  '3x3': 'The classic nine cells',
  '3x5': 'Fifteen cells',
  holes: '5×5 with four holes',
  islands: 'Three separate regions',
  large: '15×15, for a long game',
} as const;
export const DEFAULT_GRID = '3x3';
export const BUNDLED_DECK = 'menagerie';

/** Everything that a Three Trios file decides. */
export interface TriosSettings extends Settings {
  readonly rules: readonly Variant[];
  readonly red: string;
  readonly blue: string;
  readonly redHints: boolean;
  readonly blueHints: boolean;
  readonly shuffle: boolean;
  /** The grid and the deck as they were named. */
  readonly grid: string;
  readonly cards: string;
}

/** Fills in the settings that were left out. Throws a `RangeError` for a rule that is unknown. */
export function triosSettings(given: Partial<TriosSettings> & { seed: string }): TriosSettings {
  const unknown = given.rules?.find((rule) => !VARIANTS.includes(rule));
  if (unknown)
    throw new RangeError(`rules cannot hold ${quoted(unknown)}. It may hold ${either(VARIANTS)}.`);
  return {
    seed: given.seed,
    rules: VARIANTS.filter((variant) => given.rules?.includes(variant)),
    red: given.red ?? DEFAULT_PLAYERS.red,
    blue: given.blue ?? DEFAULT_PLAYERS.blue,
    redHints: given.redHints ?? false,
    blueHints: given.blueHints ?? false,
    shuffle: given.shuffle ?? true,
    thinkingTime: given.thinkingTime ?? DEFAULT_THINKING_TIME,
    grid: given.grid ?? DEFAULT_GRID,
    cards: given.cards ?? BUNDLED_DECK,
  };
}
