import * as v from 'valibot';
import {
  completeSettings,
  SEED,
  setting,
  THINKING_TIME,
  type Setting,
  type SettingsOf,
  type SomeSettingsOf,
} from '../files/settings.ts';
import { filePath, playerType, yesOrNo } from '../files/values.ts';
import { capitalised, either, quoted } from '../words.ts';
import { TRIOS_NPCS } from './players/npcs.ts';
import type { Colour } from './seat.ts';
import { VARIANT_TEXTS, VARIANTS, type Variant } from './variants.ts';

/** The bundled grids by name, with what each is like. */
export const BUNDLED_GRIDS = {
  '3x3': 'The classic nine cells',
  '3x5': 'Fifteen cells',
  holes: '5×5 with four holes',
  islands: 'Three separate regions',
  large: '15×15, for a long game',
} as const;
export const BUNDLED_DECK = 'menagerie';

/** The key that switches a variant on: `fallenAce` for `fallen-ace`. */
export function keyOfVariant(variant: Variant): string {
  return variant.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

const rules: Setting<readonly Variant[]> = {
  keys: () =>
    Object.fromEntries(
      VARIANTS.map((variant) => {
        const { title, explanation } = VARIANT_TEXTS[variant];
        // Other programs have keys such as `reverse` and `same`, but none of two such words.
        const identifies = variant.includes('-') ? 'byName' : undefined;
        const meaning = `The ${title} rule. ${explanation}`;
        return [keyOfVariant(variant), { meaning, kind: yesOrNo, byDefault: 'false', identifies }];
      }),
    ),
  fromKeys: (_, given) => VARIANTS.filter((variant) => given[keyOfVariant(variant)]?.value),
  schema: v.array(v.picklist(VARIANTS)),
  complete: (given) => VARIANTS.filter((variant) => given?.includes(variant)),
};

const player = (colour: Colour, fallback: string): Setting<string> =>
  setting({
    meaning: `Who plays ${capitalised(colour)}. Red moves first.`,
    kind: playerType(Object.keys(TRIOS_NPCS)),
    fallback,
  });

const hints = (colour: Colour): Setting<boolean> =>
  setting({
    meaning: `Whether ${capitalised(colour)}'s flip counts start switched on.`,
    kind: yesOrNo,
    fallback: false,
    identifies: 'byName',
  });

/** Everything that a Three Trios file decides. The grid and the deck are as they were named. */
export const TRIOS_SETTINGS = {
  seed: SEED,
  rules,
  red: player('red', 'human'),
  blue: player('blue', 'greedy'),
  redHints: hints('red'),
  blueHints: hints('blue'),
  shuffle: setting({
    meaning: 'Whether the deck is shuffled. If not, it is dealt in order, one card each in turn.',
    kind: yesOrNo,
    fallback: true,
  }),
  thinkingTime: THINKING_TIME,
  grid: setting({
    meaning: 'The grid to play on.',
    kind: filePath(Object.keys(BUNDLED_GRIDS)),
    fallback: '3x3',
  }),
  cards: setting({
    meaning: 'The deck to deal from.',
    kind: filePath([BUNDLED_DECK]),
    fallback: BUNDLED_DECK,
  }),
};

export type TriosSettings = SettingsOf<typeof TRIOS_SETTINGS>;

/** Fills in the settings that were left out. Throws a `RangeError` for a rule that is unknown. */
export function triosSettings(given: SomeSettingsOf<typeof TRIOS_SETTINGS>): TriosSettings {
  const unknown = given.rules?.find((rule) => !VARIANTS.includes(rule));
  if (unknown)
    throw new RangeError(`rules cannot hold ${quoted(unknown)}. It may hold ${either(VARIANTS)}.`);
  return completeSettings(TRIOS_SETTINGS, given);
}
