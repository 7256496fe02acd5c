import * as v from 'valibot';
import { bare, filePath, folded, playerType, type ValueKind } from '../files/values.ts';
import { SUITS, type Suit } from '../tricks/card.ts';
import { suitOr } from '../tricks/values.ts';

// The kinds of value that only this game's files have.

/** How trumps are chosen: by a turned-up card, or in turn from a list, in which null is no trumps. */
export type TrumpRule = 'turnUp' | readonly (Suit | null)[];

const LONGEST_LIST = 100;
const NO_TRUMPS = /\bno[\s_-]*trumps?\b|\bnt\b/gi;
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
      .replace(NO_TRUMPS, 'none')
      .split(/[\s,;[\]]+/)
      .filter((word) => word !== '');
    if (words.length === 0 || words.length > LONGEST_LIST) return undefined;
    const trumps = words.map((word) => trumpOfADeal.parse(word));
    return trumps.includes(undefined) ? undefined : (trumps as (Suit | null)[]);
  },
};

const anyPath = filePath([]);

/** The path of a PBN file. A flag has no comment to take off it. */
export const boardsPath: ValueKind<string> = {
  ...anyPath,
  allowed: "a PBN file's path",
  parse: (text, entry) =>
    entry?.flag === undefined ? anyPath.parse(text, entry) : text || undefined,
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
