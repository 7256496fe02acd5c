import type { FileAccess } from '../files/access.ts';
import { CLAIMS, type GameFileContext, type GameFileKind } from '../files/gameFileKind.ts';
import { keyName, nearest, type Given, type Key } from '../files/keys.ts';
import { error, type Problem, type Reading } from '../files/problem.ts';
import type { Entry, Rewritten } from '../files/properties.ts';
import { keysOfSettings, settingsInKeys } from '../files/settings.ts';
import { folded, pathsIn } from '../files/values.ts';
import { quoted } from '../words.ts';
import { cardCellCount } from './board.ts';
import { readDeck } from './deckFile.ts';
import { readGrid } from './gridFile.ts';
import { startTrios, type TriosState } from './rules.ts';
import { COLOURS } from './seat.ts';
import { TRIOS_SETTINGS, triosSettings } from './settings.ts';
import { SAME_WITH_PLUS } from './variants.ts';

const LONGEST_PATH = 260;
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
  const grid = await readNamedFile('grid', settings.grid, given, files, readGrid);
  const needed = grid.value ? cardCellCount(grid.value) + 1 : 0;
  const deck = await readNamedFile('cards', settings.cards, given, files, (text) =>
    readDeck(text, needed),
  );
  const problems = [...grid.problems, ...deck.problems];
  if (given.same?.value && given.plus?.value)
    problems.push({
      ...error(SAME_WITH_PLUS, given.plus.line),
      source: given.plus.flag,
      fixes: ['false'],
    });
  const value =
    grid.value && deck.value && startTrios({ settings, grid: grid.value, deck: deck.value });
  return { value, problems };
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

  if (file.text.value === undefined) {
    const meant = nearest(name, kind.words);
    const advice = `It must be ${kind.allowed}.${meant ? ` Did you mean ${meant}?` : ''}`;
    const atKey = ({ message }: Problem): Problem => ({
      ...error(
        `${key} names ${quoted((entry?.value as string | undefined) ?? name, LONGEST_PATH)}. ${message} ${advice}`,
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
