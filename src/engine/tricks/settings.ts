// The settings that several trick games have.
import * as v from 'valibot';
import type { Given, Key, KeyTable } from '../files/keys.ts';
import { setting, type Setting } from '../files/settings.ts';
import { anyText, wholeNumber, yesOrNo, type ValueKind } from '../files/values.ts';
import { isBot, isLevel, levelName, stemOfBot } from '../play/playerTypes.ts';
import { capitalised, counted } from '../words.ts';
import { placeName } from './fourSeats.ts';
import { parsePbn } from './pbn.ts';
import { bySeatSchema } from './record.ts';
import { seatsOf, type BySeat, type Seat, type TableSize } from './seat.ts';
import type { TrickSettings } from './state.ts';
import { pbnDeal } from './values.ts';

export const MOST_DEALS = 1000;

type Players = Pick<TrickSettings, 'players'>;

const PLACES = ['at the bottom', 'on the left', 'at the top', 'on the right'];

/** Who sits at a table, what they are called, and whether their cards are shown. */
export function seatSettings(
  size: TableSize,
  kind: ValueKind<string>,
  others = 'expert',
): {
  players: Setting<BySeat<string>, readonly string[]>;
  names: Setting<BySeat<string>, readonly (string | undefined)[]>;
  showHands: Setting<boolean>;
} {
  const seats = seatsOf(size.most);
  const keyForEachSeat = (stem: string, keyOf: (seat: Seat) => Key<string>): KeyTable =>
    Object.fromEntries(seats.map((seat) => [`${stem}${seat}`, keyOf(seat)]));
  const valuesIn = (given: Given, stem: string): (string | undefined)[] =>
    seats.map((seat) => given[`${stem}${seat}`]?.value as string | undefined);
  const usualType = (seat: Seat): string => (seat === 0 ? 'human' : others);
  const placeOf = (seat: Seat): string =>
    size.most === PLACES.length
      ? (PLACES[seat] as string)
      : 'counted clockwise from 0 at the bottom';
  const countKey: Key<number> = {
    meaning: 'How many play. The computer takes any seat that no other key fills.',
    kind: wholeNumber(size.fewest, size.most),
    byDefault: `as many as are seated, or else ${size.usual}`,
  };
  return {
    players: {
      keys: () => ({
        ...(size.fewest < size.most && { nbPlayers: countKey }),
        ...keyForEachSeat('player', (seat) => ({
          meaning: `Who plays seat ${seat}, ${placeOf(seat)}.`,
          kind,
          byDefault: usualType(seat),
        })),
      }),
      fromKeys(_, given) {
        const types = valuesIn(given, 'player');
        const count = (given.nbPlayers?.value as number | undefined) ?? countSeated(size, types);
        return seatsOf(count).map((seat) => types[seat] ?? usualType(seat));
      },
      schema: bySeatSchema(v.string(), size),
      complete: (given = seatsOf(size.usual).map(usualType)) => given as BySeat<string>,
    },
    names: {
      keys: () =>
        keyForEachSeat('name', (seat) => ({
          meaning: `The name shown at seat ${seat}.`,
          kind: anyText,
          byDefault: 'from the type',
        })),
      fromKeys: (_, given) => valuesIn(given, 'name'),
      schema: bySeatSchema(v.string(), size),
      complete: (given, { players }: Players) =>
        players.map((_, seat) => given?.[seat] || defaultName(players, seat)),
    },
    showHands: SHOW_HANDS,
  };
}

/** A file that names every player after the first has seated them all. One with gaps only changes some. */
function countSeated({ fewest, usual }: TableSize, types: readonly (string | undefined)[]): number {
  const count = types.findLastIndex((type) => type !== undefined) + 1;
  const isWhole = count >= fewest && !types.slice(1, count).includes(undefined);
  return isWhole ? count : Math.max(count, usual);
}

/** Who deals first. */
export function dealerSetting(kind: ValueKind<Seat | 'random'>): Setting<Seat | 'random'> {
  return setting({ meaning: 'The seat that deals first.', kind, fallback: 'random' as const });
}

const SHOW_HANDS: Setting<boolean> = setting({
  meaning: "Whether the NPCs' cards are shown to the person watching.",
  kind: yesOrNo,
  fallbackFrom: ({ players }: Players) => !players.includes('human'),
  byDefault: 'true with no human, else false',
  identifies: 'byName',
});

export const FIRST_DEAL: Setting<string | null> = setting({
  meaning: "The first deal's hands. South is seat 0.",
  kind: pbnDeal,
  fallback: null,
  byDefault: 'shuffled',
  identifies: 'byValue',
});

/** The cards that the `deal` setting gives each player, if it is a deal. */
export function handSizeIn(deal?: string | null): number | undefined {
  const result = typeof deal === 'string' ? parsePbn(deal) : undefined;
  return result && 'hands' in result ? result.hands[0].length : undefined;
}

/** Why the `deal` setting cannot be played, if it cannot. `need` says why its hands must have `size` cards. */
export function faultInFirstDeal(
  deal: string | null | undefined,
  size: number | undefined,
  need: string,
): string | undefined {
  if (typeof deal !== 'string') return undefined;
  const result = parsePbn(deal);
  if ('fault' in result) return `The deal setting is wrong. ${result.fault}`;
  const dealt = result.hands[0].length;
  return dealt === (size ?? dealt)
    ? undefined
    : `deal gives each player ${counted(dealt, 'card')}, but ${need}`;
}

/** The settings with other players in the seats. A chosen name stays only with its own player. */
export function withPlayers<Settings extends TrickSettings>(
  settings: Settings,
  types: readonly string[],
  given: readonly (string | null)[] = [],
): Settings {
  const { names, players: before } = settings;
  const players = before.map((type, seat) => types[seat] ?? type);
  const keepsName = (seat: Seat): boolean =>
    players[seat] === before[seat] && names[seat] !== defaultName(before, seat);
  const hasHuman = players.includes('human');
  return {
    ...settings,
    players,
    names: names.map(
      (name, seat) => given[seat] ?? (keepsName(seat) ? name : defaultName(players, seat)),
    ),
    showHands: hasHuman === before.includes('human') ? settings.showHands : !hasHuman,
  };
}

/** What a seat is called unless it is given a name. */
export function defaultName(players: BySeat<string>, seat: Seat): string {
  const type = players[seat];
  const nameOf = (each: string): string =>
    isLevel(each) ? levelName(each) : capitalised(isBot(each) ? stemOfBot(each) : each);
  const name = nameOf(type);
  const isOnlyOne = players.filter((each) => nameOf(each) === name).length === 1;
  // A seat's number would run into a level's.
  if (!isOnlyOne) return `${name} ${isLevel(type) ? placeName(seat, players.length) : seat}`;
  return type === 'human' ? 'You' : name;
}
