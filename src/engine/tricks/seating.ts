import { givenTwice, keyName, nearest, type Key, type KeyTable } from '../files/keys.ts';
import { error, MOST_PROBLEMS, type Problem } from '../files/problem.ts';
import { asPath, type Entry, type Rewritten } from '../files/properties.ts';
import { bare, FILLER, folded, playerType, wholeNumber, type ValueKind } from '../files/values.ts';
import { isBot, isCommand, isLevel, isPerson } from '../play/playerTypes.ts';
import { quoted, spelt } from '../words.ts';
import { seatsOf, type TableSize } from './seat.ts';
import { TABLE_OF_FOUR } from './fourSeats.ts';

const ONE_SEAT = /^(?:players?|seat)?(\d)(?:type)?$/;
const SEAT_NAME = /^name(\d)$/;
const LIST = /^(players|playertypes?)$/;
const PLAYER_COUNT = new RegExp(`^(?=.*players?)(?!.*npc)(?!players?$)(n|${FILLER})+$`);
const ABOUT_A_SEAT =
  /^(is|has)(interactive|human)|(player|npc|seat|filter|select|strategy|opponent|bot)[a-z]{0,4}\d|^p\d/;
const NAMES_A_PLACE = /\d$|player|seat|opponent|npc|north|south|east|west|left|right|top|bottom/;
const LONGEST_KEY = 60;
const TWO_WAYS = 'seats the players, but other keys do too. Use one way only.';

/** Even a game that has no `random` must see it seated, to refuse it at a seat's key with the reason. */
function playerKindIn(keys: KeyTable): ValueKind<string> {
  const { words } = (keys.player0 as Key<string>).kind;
  const known =
    playerKinds.get(keys) ??
    playerType(['random', ...words.filter((type) => !isPerson(type) && type !== 'random')]);
  playerKinds.set(keys, known);
  return known;
}

const playerKinds = new WeakMap<KeyTable, ValueKind<string>>();

/** "4", or "3 to 7". */
function sayCount({ fewest, most }: TableSize): string {
  return fewest === most ? String(most) : `${fewest} to ${most}`;
}

const fits = (count: number, { fewest, most }: TableSize): boolean =>
  count >= fewest && count <= most;

/** The order in which counted players take the seats: human, then from the strongest down. Levels are never counted. */
function countedOrderIn(keys: KeyTable): string[] {
  const [human = '', ...npcs] = playerKindIn(keys).words;
  return [human, ...npcs.filter((type) => !isLevel(type)).reverse()];
}

/** What a key says about the players, if anything. */
export type SeatingRole = 'seat' | 'list' | 'count' | 'total' | 'foreign';

/** The part that an entry plays in seating the players. */
export function seatingRoleOf(
  keys: KeyTable,
  { key, value }: Pick<Entry, 'key' | 'value'>,
): SeatingRole | undefined {
  const word = folded(key);
  if (word.length > LONGEST_KEY || SEAT_NAME.test(word)) return undefined;
  if (ONE_SEAT.test(word)) return 'seat';
  if (LIST.test(word)) return /^\d+$/.test(bare(value)) ? 'total' : 'list';
  if (PLAYER_COUNT.test(word)) return 'total';
  if (countedType(keys, key) !== undefined) return 'count';
  // A misspelt key whose value seats someone must not pass with a warning and a default player.
  const types = itemsOf(value).filter(
    (item) => !isBot(item) && playerKindIn(keys).parse(item) !== undefined,
  );
  return ABOUT_A_SEAT.test(word) || types.length >= (NAMES_A_PLACE.test(word) ? 1 : 3)
    ? 'foreign'
    : undefined;
}

/** Rewrites each way of seating the players as the keys `player0`, `player1` and so on. */
export function withPlainSeats(
  keys: KeyTable,
  written: readonly Entry[],
  size = TABLE_OF_FOUR,
): Rewritten {
  const roles = written.map((entry) => seatingRoleOf(keys, entry));
  const having = (role?: SeatingRole): Entry[] => written.filter((_, at) => roles[at] === role);
  const [seat, list, count, other] = [having('seat'), having('list'), having('count'), having()];

  // A file counts its seats from 1 only when it has a seat beyond the last.
  const total = wholeNumber(size.fewest, size.most).parse(having('total').at(-1)?.value ?? '');
  const has = (number?: number): boolean =>
    seat.some((entry) => numberIn(entry, ONE_SEAT) === number);
  const first = has(size.most) || (has(total) && !has(0)) ? 1 : 0;
  const ways = [
    bySeatKeys(keys, seat, first, size),
    ...list.map((entry) => byList(entry, size)),
    byCounts(keys, count, size, total),
    ...having('total').map((entry) => byTotal(entry, size)),
  ];
  const [, secondWay] = [seat, list, count].flatMap((entries) => entries.slice(0, 1));
  const foreign = having('foreign').slice(0, MOST_PROBLEMS + 1);
  const besideCounts = count.length > 0 ? other.slice(0, MOST_PROBLEMS) : [];
  return {
    entries: [
      ...ways.flatMap((way) => way.entries),
      ...other.map((entry) => countedFrom(keys, first, entry)),
    ],
    problems: [
      ...ways.flatMap((way) => way.problems),
      ...(secondWay ? [atKey(secondWay, `${secondWay.key} ${TWO_WAYS}`)] : []),
      ...besideCounts.flatMap((entry) => misspeltCount(keys, entry)),
      ...foreign.map((entry) => foreignKey(entry, size)),
    ],
  };
}

/** `nbPlayers=5`, which says nothing where a table has one size. */
function byTotal(entry: Entry, { fewest, most }: TableSize): Rewritten {
  if (fewest < most) return { entries: [{ ...entry, standsFor: 'nbPlayers' }], problems: [] };
  const message = `${entry.key} cannot be ${quoted(entry.value)}. This Whist is for ${most} players.`;
  const problem = { ...atValue(entry, message), fixes: [String(most)] };
  return { entries: [], problems: wholeNumber(most, most).parse(entry.value) ? [] : [problem] };
}

function foreignKey(entry: Entry, { most }: TableSize): Problem {
  const meant = nearest(entry.key, [...seatsOf(most).map((seat) => `player${seat}`), 'players']);
  const advice =
    meant === undefined
      ? `Seat the players with player0 to player${most - 1}, such as player1=smart.`
      : `Did you mean ${meant}?`;
  const message = `The key ${quoted(entry.key)} is unknown, yet seems to seat a player. ${advice}`;
  return { ...atKey(entry, message), fixes: meant === undefined ? [] : [meant] };
}

/** Left as a warning, `smrt=1` beside `legal=3` would quietly seat a human. */
function misspeltCount(keys: KeyTable, entry: Entry): Problem[] {
  const meant = /^[1-7]$/.test(entry.value) ? nearest(entry.key, countedOrderIn(keys)) : undefined;
  if (meant === undefined || keyName(keys, entry.key) !== undefined) return [];
  const message = `The key ${quoted(entry.key)} seems to count players. Did you mean ${meant}?`;
  return [{ ...atKey(entry, message), fixes: [meant] }];
}

function bySeatKeys(
  keys: KeyTable,
  entries: readonly Entry[],
  first: number,
  { fewest, most }: TableSize,
): Rewritten {
  const rewritten = { entries: [] as Entry[], problems: [] as Problem[] };
  const seats = `The seats are 0 to ${most - 1}, or 1 to ${most} in a file that has a seat ${most}.`;
  for (const entry of entries) {
    const seat = numberIn(entry, ONE_SEAT) - first;
    if (seat in seatsOf(most)) rewritten.entries.push(seating(entry, seat));
    else rewritten.problems.push(atKey(entry, `${entry.key} is no seat. ${seats}`));
  }
  // Where the table can grow, seats that were counted from 1 would quietly gain a second human.
  const isOpen = fewest < most && !entries.some((entry) => numberIn(entry, ONE_SEAT) === first);
  const human = entries.find(
    ({ value, line }) => line && playerKindIn(keys).parse(value) === 'human',
  );
  if (isOpen && human) {
    const message = `${human.key} seats a human, but nothing says who has seat 0. Seats count from 0: renumber them, or add a line such as player0=expert. To count them from 1, give nbPlayers.`;
    rewritten.problems.push(atKey(human, message));
  }
  return rewritten;
}

/** `human,smart,legal,legal`, or with seats, `human,0;smart,1;legal,2;legal,3`. */
function byList(entry: Entry, size: TableSize): Rewritten {
  const items = playersListedIn(entry);
  const numbers = items.filter((item) => /^\d+$/.test(item)).map(Number);
  const types = items.filter((item) => !/^\d+$/.test(item));
  const all = seatsOf(types.length);
  const seats =
    numbers.length === 0
      ? all
      : numbers.map((number) => number - (numbers.includes(types.length) ? 1 : 0));
  if (!fits(types.length, size) || String(seats.toSorted()) !== String(all)) {
    const count = size.fewest === size.most ? `the ${spelt(size.most)}` : sayCount(size);
    const example = ['human', 'smart', 'legal', 'legal'].slice(0, size.usual).join();
    const message = `${entry.key} must list one player for each of ${count} seats, such as ${example}.`;
    return { entries: [], problems: [atValue(entry, message)] };
  }
  const seated = types.map((type, index) => seating(entry, seats[index] ?? 0, type));
  // A flag's list is the whole table, however many the file seats.
  const total =
    entry.flag === undefined
      ? []
      : byTotal({ ...entry, value: String(types.length) }, size).entries;
  return { entries: [...seated, ...total], problems: [] };
}

/** `smart=1`, `legal=3`. With no word of humans, one takes seat 0 if there is room. */
function byCounts(
  keys: KeyTable,
  entries: readonly Entry[],
  size: TableSize,
  total = size.most,
): Rewritten {
  const [first] = entries;
  if (!first) return { entries: [], problems: [] };
  const kind = wholeNumber(0, size.most);
  const bad = entries.filter(({ value }) => kind.parse(value) === undefined);
  if (bad.length > 0) {
    const rule = `counts players, so it must be ${kind.allowed}.`;
    return { entries: [], problems: bad.map((entry) => atValue(entry, `${entry.key} ${rule}`)) };
  }

  const byType = new Map<string | undefined, Entry>();
  const problems: Problem[] = [];
  for (const entry of entries) {
    const earlier = byType.get(countedType(keys, entry.key));
    if (earlier) problems.push(givenTwice(entry.key, earlier, entry));
    byType.set(countedType(keys, entry.key), entry);
  }
  const seated = countedOrderIn(keys).flatMap((type) => {
    const entry = byType.get(type);
    return entry
      ? Array.from({ length: kind.parse(entry.value) ?? 0 }, () => ({ entry, type }))
      : [];
  });
  if (fits(seated.length + 1, { ...size, most: total }) && !byType.has('human'))
    seated.unshift({ entry: first, type: 'human' });
  if (fits(seated.length, size))
    return { entries: seated.map(({ entry, type }, seat) => seating(entry, seat, type)), problems };
  const written = [...byType.values()].map(({ key }) => key).join(', ');
  const message = `The counts of players (${written}) add up to ${seated.length}. They must add up to ${sayCount(size)}.`;
  return { entries: [], problems: [atKey(first, message)] };
}

/** In a file that counts its seats from 1, the names and any seat as a value count from 1 too. */
function countedFrom(keys: KeyTable, first: number, entry: Entry): Entry {
  if (first === 0) return entry;
  if (
    keys[keyName(keys, entry.key) ?? '']?.kind.names === 'seat' &&
    /^[1-7]$/.test(bare(entry.value))
  ) {
    return { ...entry, value: String(Number(bare(entry.value)) - first) };
  }
  const seat = numberIn(entry, SEAT_NAME) - first;
  return Number.isNaN(seat) ? entry : { ...entry, standsFor: seat < 0 ? 'no key' : `name${seat}` };
}

function countedType(keys: KeyTable, key: string): string | undefined {
  const type = playerKindIn(keys).parse(key);
  return countedOrderIn(keys).find((counted) => counted === type);
}

function seating(entry: Entry, seat: number, type?: string): Entry {
  return {
    ...entry,
    standsFor: `player${seat}`,
    ...(type !== undefined && { value: type, path: type, typed: type, isPartOfLine: true }),
  };
}

/** A command is taken as it was typed, so a list that has one is parted at its commas alone. */
function playersListedIn({ typed, path }: Entry): string[] {
  const items = typed.split(',').map((item) => item.trim());
  if (!items.some(isCommand)) return itemsOf(path);
  return items.map((item) => (isCommand(item) ? item : bare(asPath(item))));
}

function itemsOf(list: string): string[] {
  const inner = list
    .replace(/\s#[^]*/, '')
    .replace(/\b(\d):/g, '$1,')
    .replace(/^["'[{(]|["'\]})]$/g, '');
  // After a blank, the two slashes that start a network path would be taken for a comment.
  return inner
    .split(/[,;]/.test(inner) ? /[,;]/ : /\s/)
    .map((item) => bare(isBot(item) ? item.trim() : item))
    .filter((item) => item !== '');
}

function numberIn({ key }: Entry, pattern: RegExp): number {
  return Number(pattern.exec(folded(key))?.[1]);
}

const atKey = ({ line }: Entry, text: string): Problem => ({ ...error(text, line), part: 'key' });
const atValue = ({ line }: Entry, text: string): Problem => ({
  ...error(text, line),
  part: 'value',
});
