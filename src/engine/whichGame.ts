import { keyName, SHARED_KEYS, type KeyTable } from './files/keys.ts';
import { readProperties, type Entry } from './files/properties.ts';
import type { GameId } from './game.ts';
import { TRIOS_KEYS } from './trios/keys.ts';
import { WHIST_KEYS } from './whist/keys.ts';
import { seatingRoleOf, withPlainSeats } from './whist/seating.ts';

/** Each game's keys. */
export const KEYS: Readonly<Record<GameId, KeyTable>> = {
  whist: WHIST_KEYS,
  'three-trios': TRIOS_KEYS,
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
  return readProperties(text).map((entry) =>
    entry.withSpacedKey && (isKey(entry.withSpacedKey) || !isKey(entry))
      ? entry.withSpacedKey
      : entry,
  );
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
  const id = game === 'either' ? 'whist' : game;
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
    if (kind?.names === 'file')
      return kind.words.includes(entry.value) || entry.value.endsWith('.txt');
    if (kind?.names === 'player' || name === 'trump' || name === 'deal')
      return kind?.parse(entry.value, entry) !== undefined;
    return TELLING_KEYS.includes(name);
  };
  const hasSeedAndSeat =
    known.some(({ key }) => keyName(table, key) === 'seed') &&
    known.some((entry) => seatingRoleOf(entry) === 'seat');
  const isMostlyOurs = known.length >= entries.length / 3;
  return isMostlyOurs &&
    (hasSeedAndSeat || (id === 'whist' ? withPlainSeats(known).entries : known).some(isTelling))
    ? id
    : undefined;
}

function declaredGame(entries: readonly Entry[]): GameId | undefined {
  const declared = entries.findLast(({ key }) => keyName(SHARED_KEYS, key) === 'game');
  return declared && SHARED_KEYS.game.kind.parse(declared.value);
}
