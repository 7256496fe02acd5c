import { SHARED_KEYS, type Key, type KeyTable } from '../files/keys.ts';
import { filePath, playerType, yesOrNo } from '../files/values.ts';
import { capitalised } from '../words.ts';
import { TRIOS_NPCS } from './players/index.ts';
import type { Colour } from './seat.ts';
import { BUNDLED_DECK, BUNDLED_GRIDS, DEFAULT_GRID, DEFAULT_PLAYERS } from './settings.ts';
import { VARIANT_TEXTS, type Variant } from './variants.ts';

const playerKey = (colour: Colour): Key<string> => ({
  meaning: `Who plays ${capitalised(colour)}. Red moves first.`,
  kind: playerType(Object.keys(TRIOS_NPCS)),
  byDefault: DEFAULT_PLAYERS[colour],
});

const hintsKey = (colour: Colour): Key<boolean> => ({
  meaning: `Whether ${capitalised(colour)}'s hints start switched on.`,
  kind: yesOrNo,
  byDefault: 'false',
});

const variantKey = (variant: Variant): Key<boolean> => ({
  meaning: `The ${VARIANT_TEXTS[variant].title} rule. ${VARIANT_TEXTS[variant].explanation}`,
  kind: yesOrNo,
  byDefault: 'false',
});

/** The key that switches on each variant. */
export const VARIANT_KEYS = {
  reverse: 'reverse',
  'fallen-ace': 'fallenAce',
  same: 'same',
  plus: 'plus',
} as const;

/** The keys of a Three Trios file. */
export const TRIOS_KEYS = {
  ...SHARED_KEYS,
  grid: {
    meaning: 'The grid to play on.',
    kind: filePath(Object.keys(BUNDLED_GRIDS)),
    byDefault: DEFAULT_GRID,
  },
  cards: {
    meaning: 'The deck to deal from.',
    kind: filePath([BUNDLED_DECK]),
    byDefault: BUNDLED_DECK,
  },
  red: playerKey('red'),
  blue: playerKey('blue'),
  reverse: variantKey('reverse'),
  fallenAce: variantKey('fallen-ace'),
  same: variantKey('same'),
  plus: variantKey('plus'),
  redHints: hintsKey('red'),
  blueHints: hintsKey('blue'),
  shuffle: {
    meaning: 'Whether the deck is shuffled. If not, it is dealt in order, one card each in turn.',
    kind: yesOrNo,
    byDefault: 'true',
  },
} satisfies KeyTable;
