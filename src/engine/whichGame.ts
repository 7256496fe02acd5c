import { keyName, nearest, SHARED_KEYS, type KeyTable } from './files/keys.ts';
import { readProperties, type Entry, type Rewritten } from './files/properties.ts';
import { bare, pathsIn } from './files/values.ts';
import { GAME_IDS, type GameId } from './game.ts';
import { withDeckAsCards } from './trios/config.ts';
import { TRIOS_KEYS } from './trios/keys.ts';
import { WHIST_KEYS } from './whist/keys.ts';
import { seatingRoleOf, withPlainSeats } from './whist/seating.ts';

/** Each game's keys. */
export const KEYS: Readonly<Record<GameId, KeyTable>> = {
  whist: WHIST_KEYS,
  'three-trios': TRIOS_KEYS,
};

/** For each game, how to put what its files may say in other ways under its own keys. */
export const WITH_OWN_KEYS: Readonly<Record<GameId, (written: readonly Entry[]) => Rewritten>> = {
  whist: withPlainSeats,
  'three-trios': withDeckAsCards,
};

const ALL_KEYS: KeyTable = { ...WHIST_KEYS, ...TRIOS_KEYS };
/** In characters. The editor asks at every keystroke, and other programs' files can be huge. */
const LONGEST_EVIDENT_FILE = 20_000;
const SURE_TRIOS_KEYS = ['grid', 'cards', 'red', 'blue'];
/** Keys that another program is most unlikely to have. */
const TELLING_KEYS = [
  'nbStartCards',
  'winningScore',
  'thinkingTime',
  'enforceRules',
  'showHands',
  'fallenAce',
  'redHints',
  'blueHints',
];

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

/** Whether an entry sets one of a game's keys, once it is among that game's own. */
export function isKeyOf(id: GameId, entry: Entry): boolean {
  return keyName(KEYS[id], entry.standsFor ?? entry.key) !== undefined;
}

/** The game that a `.properties` text is for: `either` when it has shared keys only. */
export function gameOf(text: string): GameId | 'either' | 'none' {
  return gameOfEntries(entriesOf(text));
}

/** As `gameOf`, for a text that has already been read. */
export function gameOfEntries(entries: readonly Entry[]): GameId | 'either' | 'none' {
  const declared = declaredGame(entries);
  if (declared) return declared;

  const names = entries.flatMap(({ key }) => keyName(ALL_KEYS, key) ?? []);
  const ownNames = names.filter((name) => !(name in SHARED_KEYS));
  if (ownNames.some((name) => SURE_TRIOS_KEYS.includes(name))) return 'three-trios';
  if (
    ownNames.some((name) => name in WHIST_KEYS) ||
    entries.some((entry) => ![undefined, 'foreign'].includes(seatingRoleOf(entry)))
  )
    return 'whist';
  if (ownNames.length > 0) return 'three-trios';
  return names.length > 0 ? 'either' : 'none';
}

/**
 * The game that a text is evidently for, so that the editor may speak up unasked. Most `.properties`
 * files are other programs', and some of those have a `seed`, a `leader` or a `red`.
 */
export function evidentGameOf(text: string): GameId | undefined {
  if (text.length > LONGEST_EVIDENT_FILE) return undefined;
  const entries = entriesOf(text);
  const game = gameOfEntries(entries);
  if (game === 'none') return undefined;
  const misspelt = misspeltGame(entries);
  const id = game === 'either' ? (misspelt ?? 'whist') : game;
  if (declaredGame(entries)) return id;

  const table = KEYS[id];
  const known = entries.filter(
    (entry) =>
      keyName(table, entry.key) !== undefined ||
      (id === 'whist' && seatingRoleOf(entry) !== undefined),
  );
  const isTelling = (entry: Entry): boolean => {
    const name = entry.standsFor ?? keyName(table, entry.key) ?? '';
    const kind = table[name]?.kind;
    // Bundles of messages are keyed by bare numbers too.
    if (/^\d$/.test(entry.key)) return false;
    if (name === 'game') return misspelt !== undefined;
    if (kind?.names === 'file')
      return pathsIn(entry.value).some(
        (path) => path.endsWith('.txt') || isLikeOneOf(kind.words, path),
      );
    if (kind?.names === 'player' || name === 'trump' || name === 'deal')
      return kind?.parse(entry.value, entry) !== undefined;
    return TELLING_KEYS.includes(name);
  };
  const hasSeedAndSeat =
    known.some(({ key }) => keyName(table, key) === 'seed') &&
    known.some((entry) => seatingRoleOf(entry) === 'seat');
  const isMostlyOurs = known.length >= entries.length / 3;
  return isMostlyOurs && (hasSeedAndSeat || WITH_OWN_KEYS[id](known).entries.some(isTelling))
    ? id
    : undefined;
}

/** A slip counts only in a word: another program's `grid=4x3` is none for `3x3`. */
function isLikeOneOf(names: readonly string[], text: string): boolean {
  return names.includes(text) || (!/\d/.test(text) && nearest(text, names) !== undefined);
}

/** The games that a text has only keys of. An empty one may yet become a file of any. */
export function possibleGamesOf(text: string): GameId[] {
  if (text.length > LONGEST_EVIDENT_FILE) return [];
  const written = entriesOf(text);
  return GAME_IDS.filter((id) => {
    const { entries, problems } = WITH_OWN_KEYS[id](written);
    return problems.length === 0 && entries.every((entry) => isKeyOf(id, entry));
  });
}

function declaredGame(entries: readonly Entry[]): GameId | undefined {
  return SHARED_KEYS.game.kind.parse(valueOfGameKey(entries));
}

function misspeltGame(entries: readonly Entry[]): GameId | undefined {
  return nearest(bare(valueOfGameKey(entries)), GAME_IDS) as GameId | undefined;
}

function valueOfGameKey(entries: readonly Entry[]): string {
  return entries.findLast(({ key }) => keyName(SHARED_KEYS, key) === 'game')?.value ?? '';
}
