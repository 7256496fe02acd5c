import type { FileAccess } from '../files/access.ts';
import {
  CLAIMS,
  pathMeant,
  readNamedFile,
  type GameFileContext,
  type GameFileKind,
} from '../files/gameFileKind.ts';
import { errorAt, keyName, type Given, type Key } from '../files/keys.ts';
import { error, type Reading } from '../files/problem.ts';
import type { Entry, Rewritten } from '../files/properties.ts';
import { keysOfSettings, settingsInKeys } from '../files/settings.ts';
import { folded } from '../files/values.ts';
import { quoted } from '../words.ts';
import { cardCellCount } from './board.ts';
import { startTrios, type TriosState } from './rules.ts';
import { COLOURS } from './seat.ts';
import { keyOfVariant, TRIOS_SETTINGS, triosSettings } from './settings.ts';
import { readDeck, readGrid } from './textFiles.ts';
import { faultInVariants, type Variant } from './variants.ts';

const BUNDLED_FOLDERS = { grid: 'grids', cards: 'decks' } as const;

const keys = keysOfSettings(TRIOS_SETTINGS);

/** How Three Trios' files are known and read. */
export const TRIOS_FILE: GameFileKind<TriosState> = {
  otherNames: ['trios'],
  keys,
  claimOn({ key }) {
    const kind = keys[keyName(keys, key) ?? '']?.kind;
    if (!kind) return CLAIMS.none;
    return kind.names === undefined ? CLAIMS.weak : CLAIMS.strong;
  },
  withOwnKeys,
  deal,
};

function withOwnKeys(written: readonly Entry[]): Rewritten {
  // `deck` is no alias of `cards`, since Whist files have it too.
  const hasCards = written.some(({ key }) => keyName(keys, key) === 'cards');
  const entries = written.map((entry) =>
    !hasCards && folded(entry.key) === 'deck' ? { ...entry, standsFor: 'cards' } : entry,
  );
  const strays = new Set(entries.filter(seemsToSeatAPlayer));
  return {
    entries: entries.filter((entry) => !strays.has(entry)),
    problems: [...strays].map(({ key, line }) => {
      const message = `The key ${quoted(key)} is unknown, yet seems to seat a player. Use red and blue.`;
      return { ...error(message, line), part: 'key', fixes: COLOURS };
    }),
  };
}

/** Left as a warning, `player2=cautious` would quietly leave the default player in the seat. */
function seemsToSeatAPlayer(entry: Entry): boolean {
  return (
    keyName(keys, entry.standsFor ?? entry.key) === undefined &&
    keys.red?.kind.parse(entry.value, entry) !== undefined
  );
}

/** Reads the grid and the deck that the keys name, and deals. */
async function deal(
  given: Given,
  { files, freshSeed }: GameFileContext,
): Promise<Reading<TriosState>> {
  const written = settingsInKeys(TRIOS_SETTINGS, given, freshSeed);
  const settings = triosSettings({
    ...written,
    grid: written.grid && (await pathMeant(written.grid, files)),
    cards: written.cards && (await pathMeant(written.cards, files)),
  });
  const grid = await readOwnOrBundled('grid', settings.grid, given, files, readGrid);
  const needed = grid.value ? cardCellCount(grid.value) + 1 : 0;
  const deck = await readOwnOrBundled('cards', settings.cards, given, files, (text) =>
    readDeck(text, needed),
  );
  const problems = [...grid.problems, ...deck.problems];
  const fault = faultInVariants(settings.rules);
  if (fault !== undefined) {
    // Capture rules are the last of the variants, so the last in force is one to switch off.
    const entry = given[keyOfVariant(settings.rules.at(-1) as Variant)];
    problems.push({ ...errorAt(entry, fault), fixes: ['false'] });
  }
  const value =
    grid.value && deck.value && startTrios({ settings, grid: grid.value, deck: deck.value });
  return { value, problems };
}

/** Reads the file that a key names: the user's own if there is one, else a bundled one. */
async function readOwnOrBundled<Value>(
  key: 'grid' | 'cards',
  name: string,
  given: Given,
  files: FileAccess,
  read: (text: string) => Reading<Value>,
): Promise<Reading<Value>> {
  const { kind } = keys[key] as Key<unknown>;
  const entry = given[key];
  let file = entry && (await files.read(name));
  if (!file || (file.text.value === undefined && kind.words.includes(name.toLowerCase()))) {
    file = await files.readBundled(`${BUNDLED_FOLDERS[key]}/${name.toLowerCase()}.txt`);
  }
  return readNamedFile({ key, kind, entry, name }, file, read);
}
