import type { FileAccess } from '../files/access.ts';
import { keyName, nearest, readKeys, type Given } from '../files/keys.ts';
import { error, reading, type Problem, type Reading } from '../files/problem.ts';
import type { Entry, Rewritten } from '../files/properties.ts';
import { folded, pathsIn } from '../files/values.ts';
import { quoted } from '../words.ts';
import { cardCellCount } from './board.ts';
import { readDeck } from './deckFile.ts';
import { readGrid } from './gridFile.ts';
import { TRIOS_KEYS, VARIANT_KEYS } from './keys.ts';
import type { TriosSetup } from './rules.ts';
import { COLOURS } from './seat.ts';
import { triosSettings } from './settings.ts';
import { SAME_WITH_PLUS, VARIANTS } from './variants.ts';

const LONGEST_PATH = 260;
const BUNDLED_FOLDERS = { grid: 'grids', cards: 'decks' } as const;

/** Reads `deck` as `cards`, in a file without that key. It is no alias, as Whist files have it too. */
export function withDeckAsCards(written: readonly Entry[]): Rewritten {
  const hasCards = written.some(({ key }) => keyName(TRIOS_KEYS, key) === 'cards');
  const entries = written.map((entry) =>
    !hasCards && folded(entry.key) === 'deck' ? { ...entry, standsFor: 'cards' } : entry,
  );
  return { entries, problems: [] };
}

/** Reads the entries of a Three Trios file, and the grid and the deck that they name. */
export async function readTriosSetup(
  entries: readonly Entry[],
  files: FileAccess,
  freshSeed: string,
): Promise<Reading<TriosSetup>> {
  const strays = new Set(entries.filter(seemsToSeatAPlayer));
  const { given, problems } = readKeys(
    TRIOS_KEYS,
    entries.filter((entry) => !strays.has(entry)),
  );
  for (const { key, line } of strays) {
    const message = `The key ${quoted(key)} is unknown, yet seems to seat a player. Use red and blue.`;
    problems.push({ ...error(message, line), part: 'key', fixes: COLOURS });
  }
  const settings = triosSettings({
    seed: given.seed?.value ?? freshSeed,
    rules: VARIANTS.filter((variant) => given[VARIANT_KEYS[variant]]?.value),
    red: given.red?.value,
    blue: given.blue?.value,
    redHints: given.redHints?.value,
    blueHints: given.blueHints?.value,
    shuffle: given.shuffle?.value,
    thinkingTime: given.thinkingTime?.value,
    grid: given.grid && (await pathMeant(given.grid.value, files)),
    cards: given.cards && (await pathMeant(given.cards.value, files)),
  });
  if (given.same?.value && given.plus?.value)
    problems.push({
      ...error(SAME_WITH_PLUS, given.plus.line),
      source: given.plus.flag,
      fixes: ['false'],
    });

  const grid = await readNamedFile('grid', settings.grid, given, files, readGrid);
  const needed = grid.value ? cardCellCount(grid.value) + 1 : 0;
  const deck = await readNamedFile('cards', settings.cards, given, files, (text) =>
    readDeck(text, needed),
  );
  const all = [...problems, ...grid.problems, ...deck.problems];
  return reading(grid.value && deck.value && { settings, grid: grid.value, deck: deck.value }, all);
}

/** Left as a warning, `player2=cautious` would quietly leave the default player in the seat. */
function seemsToSeatAPlayer(entry: Entry): boolean {
  return (
    keyName(TRIOS_KEYS, entry.standsFor ?? entry.key) === undefined &&
    TRIOS_KEYS.red.kind.parse(entry.value, entry) !== undefined
  );
}

/** The path without its comment, unless a file has that in its name. */
async function pathMeant(written: string, files: FileAccess): Promise<string> {
  const paths = pathsIn(written);
  for (const path of paths.slice(0, -1)) if (await files.exists(path)) return path;
  return paths.at(-1) ?? written;
}

/** Reads the file that a key names: the user's own if there is one, else a bundled one. */
async function readNamedFile<Value>(
  key: 'grid' | 'cards',
  name: string,
  given: Given<typeof TRIOS_KEYS>,
  files: FileAccess,
  read: (text: string) => Reading<Value>,
): Promise<Reading<Value>> {
  const { kind } = TRIOS_KEYS[key];
  const entry = given[key];
  let file = entry && (await files.read(name));
  if (!file || (file.text.value === undefined && kind.words.includes(name.toLowerCase()))) {
    file = await files.readBundled(`${BUNDLED_FOLDERS[key]}/${name.toLowerCase()}.txt`);
  }

  if (file.text.value === undefined) {
    const meant = nearest(name, kind.words);
    const advice = `It must be ${kind.allowed}.${meant ? ` Did you mean ${meant}?` : ''}`;
    const atKey = ({ message }: Problem): Problem => ({
      ...error(
        `${key} names ${quoted(entry?.value ?? name, LONGEST_PATH)}. ${message} ${advice}`,
        entry?.line,
      ),
      source: entry?.flag,
      fixes: meant ? [meant] : [],
    });
    return { problems: file.text.problems.map(atKey) };
  }
  const { value, problems } = read(file.text.value);
  return {
    value,
    problems: problems.map((problem) => ({ ...problem, source: file.name, namedAt: entry?.line })),
  };
}
