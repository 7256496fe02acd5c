// The kinds of value that the files of trick games have.
import * as v from 'valibot';
import { bare, folded, oneOf, playerType, type ValueKind } from '../files/values.ts';
import { SUIT_NAMES, SUIT_SYMBOLS, suitNoun, SUITS, type Suit } from './card.ts';
import { COMPASS, FOUR_SEATS, TABLE_OF_FOUR } from './fourSeats.ts';
import { parsePbn, plainPbn } from './pbn.ts';
import { seatsOf, type Seat, type TableSize } from './seat.ts';

/** A suit, by its name, its letter or its symbol, or one of some other words. */
export function suitOr<Other>(others: Readonly<Record<string, Other>>): ValueKind<Suit | Other> {
  return oneOf<Suit | Other>(
    { ...Object.fromEntries(SUITS.map((suit) => [SUIT_NAMES[suit], suit])), ...others },
    Object.fromEntries(
      SUITS.flatMap((suit) => {
        const symbol = SUIT_SYMBOLS[suit];
        const spellings = [suit, suitNoun(suit), symbol, `${symbol}\ufe0f`];
        return spellings.map((spelling) => [spelling, suit]);
      }),
    ),
  );
}

/** A seat, by its compass point. */
export const compassPoint = oneOf<Seat>(
  Object.fromEntries(FOUR_SEATS.map((seat) => [COMPASS[seat], seat])),
  Object.fromEntries(FOUR_SEATS.map((seat) => [COMPASS[seat].charAt(0), seat])),
);

/** A kind of value that takes a seat's number, made to take its compass point too. */
export function orCompassPoint<Value>(kind: ValueKind<Value>): ValueKind<Value | Seat> {
  return {
    ...kind,
    names: 'seat',
    allowed: `${kind.allowed}, or a compass point: S, W, N or E`,
    parse: (text) => kind.parse(text) ?? compassPoint.parse(text),
  };
}

/** A seat's number, or `random`. */
export function seatNumberOrRandom({ most }: TableSize): ValueKind<Seat | 'random'> {
  const seats = Object.fromEntries(seatsOf(most).map((seat) => [seat, seat]));
  return { ...oneOf<Seat | 'random'>({ ...seats, random: 'random' }), names: 'seat' };
}

/** The same at a table of four, whose seats have compass points. */
export const seatOrRandom = orCompassPoint(seatNumberOrRandom(TABLE_OF_FOUR));

/** Four hands. */
export const pbnDeal: ValueKind<string> = {
  allowed: 'four hands in PBN notation, such as N:AK.2.. Q.K3.. 3..A2. ...AKQ',
  words: [],
  schema: v.pipe(
    v.string('it must be four hands in PBN notation'),
    v.check((pbn) => 'hands' in parsePbn(pbn), 'it must be a deal in PBN notation'),
  ),
  parse(text) {
    const pbn = plainPbn(bare(text));
    return 'hands' in parsePbn(pbn) ? pbn : undefined;
  },
  explain(text) {
    const result = parsePbn(bare(text));
    return 'fault' in result ? result.fault : undefined;
  },
};

/** How trumps are chosen: by a turned-up card, or in turn from a list, in which null is no trumps. */
export type TrumpRule = 'turnUp' | readonly (Suit | null)[];

const LONGEST_LIST = 100;
const WORDS_FOR_NO_TRUMPS = /\bno[\s_-]*trumps?\b|\bnt\b/gi;
const trumpOfADeal = suitOr({ none: null });

export const trumpRule: ValueKind<TrumpRule> = {
  allowed:
    'turnUp, or suits and none with commas between them, such as hearts,clubs,diamonds,spades,none',
  words: ['turnUp', ...trumpOfADeal.words],
  schema: v.union(
    [
      v.literal('turnUp'),
      v.pipe(v.array(v.nullable(v.picklist(SUITS))), v.minLength(1), v.maxLength(LONGEST_LIST)),
    ],
    'it must be "turnUp", or a list of "S", "H", "D", "C" and null',
  ),
  parse(text) {
    const written = bare(text);
    if (/^turn(ed)?up$/.test(folded(written))) return 'turnUp';
    const words = written
      .replace(WORDS_FOR_NO_TRUMPS, 'none')
      .split(/[\s,;[\]]+/)
      .filter((word) => word !== '');
    if (words.length === 0 || words.length > LONGEST_LIST) return undefined;
    const trumps = words.map((word) => trumpOfADeal.parse(word));
    return trumps.includes(undefined) ? undefined : (trumps as (Suit | null)[]);
  },
};

/** A type of player who follows suit. It explains why `random` will not do. */
export function lawfulPlayer(npcs: readonly string[]): ValueKind<string> {
  const isRandom = (text: string): boolean => playerType(['random']).parse(text) === 'random';
  return {
    ...playerType(npcs),
    explain: (text) =>
      isRandom(text)
        ? 'That player does not follow suit, as everyone must here. Write legal for one who picks any legal card.'
        : undefined,
    guess: (text) => (isRandom(text) ? ['legal'] : []),
  };
}
