import { CLAIMS } from './files/gameFileKind.ts';
import { keyName, nearest, type Key, type KeyTable } from './files/keys.ts';
import { readProperties, type Entry } from './files/properties.ts';
import { bare, oneOf, pathsIn } from './files/values.ts';
import { definitionOf, GAME_IDS, GAMES } from './games.ts';

/** In characters. The editor asks at every keystroke, and other programs' files can be huge. */
const LONGEST_EVIDENT_FILE = 20_000;

const GAME_KEY: Key<string> = {
  meaning: 'Which game the file is for.',
  kind: oneOf(
    Object.fromEntries(GAME_IDS.map((id) => [id, id])),
    Object.fromEntries(
      GAMES.flatMap(({ game, file }) => file.otherNames?.map((name) => [name, game.id]) ?? []),
    ),
  ),
  byDefault: 'told from the other keys',
};

const KEYS = new Map(
  GAMES.map(({ game, file }): [string, KeyTable] => [game.id, { game: GAME_KEY, ...file.keys }]),
);
const ALL_KEYS: KeyTable = Object.fromEntries(
  [...KEYS.values()].flatMap((keys) => Object.entries(keys)),
);

/** What a text's keys tell of its game: the game's id, or that they are any game's, or none's. */
export type GameOfText = (string & {}) | 'any' | 'none';

/** All the keys of a game's files. */
export function keysOf(id: string): KeyTable {
  return KEYS.get(id) ?? {};
}

/** The entries of a game file. To Java, `winning score=6` sets `winning`; here it means what it says. */
export function entriesOf(text: string): Entry[] {
  const isKey = ({ key }: Entry): boolean => keyName(ALL_KEYS, key) !== undefined;
  const entries = readProperties(text).map((entry) =>
    entry.withSpacedKey && (isKey(entry.withSpacedKey) || !isKey(entry))
      ? entry.withSpacedKey
      : entry,
  );
  const hasDeal = entries.some(({ key }) => keyName(ALL_KEYS, key) === 'deal');
  return hasDeal ? entries : entries.map(withDealTagAsKey);
}

/** To Java, a pasted line `[Deal "N:…"]` sets the key `[Deal`. */
function withDealTagAsKey(entry: Entry): Entry {
  const { key, value } = entry;
  return /^\[deal$/i.test(key) ? { ...entry, key: 'deal', value: `${key} ${value}` } : entry;
}

/** The name of the key of a game that an entry sets, once it is among that game's own. */
export function keyOfEntry(id: string, entry: Entry): string | undefined {
  return keyName(keysOf(id), entry.standsFor ?? entry.key);
}

/** The game that a `.properties` text is for. */
export function gameOf(text: string): GameOfText {
  return gameOfEntries(entriesOf(text));
}

/** As `gameOf`, for a text that has already been read. */
export function gameOfEntries(entries: readonly Entry[]): GameOfText {
  const declared = declaredGame(entries);
  if (declared !== undefined) return declared;

  const isShared = (entry: Entry): boolean =>
    GAME_IDS.every((id) => keyOfEntry(id, entry) !== undefined);
  const own = entries.filter((entry) => !isShared(entry));
  const claims = GAMES.map(({ file }) =>
    own.reduce<number>(
      (most, entry) => Math.max(most, file.claimOn?.(entry) ?? CLAIMS.none),
      CLAIMS.none,
    ),
  );
  const strongest = Math.max(...claims);
  if (strongest > CLAIMS.none) return GAME_IDS[claims.indexOf(strongest)] as string;
  return own.length < entries.length ? 'any' : 'none';
}

/**
 * The game that a text is evidently for, so that the editor may speak up unasked. Most `.properties`
 * files are other programs', and some of those have a `seed`, a `leader` or a `red`.
 */
export function evidentGameOf(text: string): string | undefined {
  if (text.length > LONGEST_EVIDENT_FILE) return undefined;
  const written = entriesOf(text);
  const told = gameOfEntries(written);
  if (told === 'none') return undefined;
  const misspelt = nearest(bare(valueOfGameKey(written)), GAME_IDS);
  const id = told === 'any' ? (misspelt ?? GAMES[0].game.id) : told;
  if (declaredGame(written) !== undefined) return id;

  const { entries } = definitionOf(id).file.withOwnKeys(written);
  const names = entries.map((entry) => keyOfEntry(id, entry));
  const keyAt = (index: number): Key<unknown> | undefined => keysOf(id)[names[index] ?? ''];
  const unknownCount = names.filter((name) => name === undefined).length;
  if (written.length - unknownCount < written.length / 3) return undefined;

  const isSeatKey = ({ standsFor, isPartOfLine }: Entry, index: number): boolean =>
    standsFor !== undefined && !isPartOfLine && keyAt(index)?.kind.names === 'player';
  const isOurs =
    misspelt !== undefined ||
    (names.includes('seed') && entries.some(isSeatKey)) ||
    entries.some((entry, index) => identifiesFile(entry, keyAt(index)));
  return isOurs ? id : undefined;
}

/** Whether another program is most unlikely to have an entry. */
function identifiesFile(entry: Entry, key: Key<unknown> | undefined): boolean {
  // Bundles of messages are keyed by bare numbers too.
  if (!key || /^\d$/.test(entry.key)) return false;
  const { kind, identifies } = key;
  if (kind.names === 'file')
    return pathsIn(entry.value).some(
      (path) => path.endsWith('.txt') || isLikeOneOf(kind.words, path),
    );
  if (kind.names === 'player' || identifies === 'byValue')
    return kind.parse(entry.value, entry) !== undefined;
  return identifies === 'byName';
}

/** A slip counts only in a word: another program's `grid=4x3` is none for `3x3`. */
function isLikeOneOf(names: readonly string[], text: string): boolean {
  return names.includes(text) || (!/\d/.test(text) && nearest(text, names) !== undefined);
}

/** The games that a text has only keys of. An empty one may yet become a file of any. */
export function possibleGamesOf(text: string): string[] {
  if (text.length > LONGEST_EVIDENT_FILE) return [];
  const written = entriesOf(text);
  return GAME_IDS.filter((id) => {
    const { file } = definitionOf(id);
    if (!file.claimOn) return false;
    const { entries, problems } = file.withOwnKeys(written);
    return problems.length === 0 && entries.every((entry) => keyOfEntry(id, entry) !== undefined);
  });
}

function declaredGame(entries: readonly Entry[]): string | undefined {
  return GAME_KEY.kind.parse(valueOfGameKey(entries));
}

function valueOfGameKey(entries: readonly Entry[]): string {
  return entries.findLast(({ key }) => keyName(ALL_KEYS, key) === 'game')?.value ?? '';
}
