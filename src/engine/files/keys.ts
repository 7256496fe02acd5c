import { distance } from 'fastest-levenshtein';
import { bestBy } from '../ranking.ts';
import { quoted } from '../words.ts';
import { error, MOST_PROBLEMS, warning, type Problem } from './problem.ts';
import type { Entry } from './properties.ts';
import { ALIASES, bare, folded, type ValueKind } from './values.ts';

/** A key of a game file. */
export interface Key<Value> {
  readonly meaning: string;
  readonly kind: ValueKind<Value>;
  /** The default, in words. */
  readonly byDefault: string;
  /** Set when no other program is likely to have the key, or to have it with one of its values. */
  readonly identifies?: 'byName' | 'byValue';
}

/** A game's keys by name. */
export type KeyTable = Readonly<Record<string, Key<unknown>>>;

/** The keys that a file or a flag sets, each with its value and its line. */
export type Given = Readonly<
  Partial<
    Record<string, { readonly value: unknown; readonly line?: number; readonly flag?: string }>
  >
>;

const namesByWord = new WeakMap<KeyTable, ReadonlyMap<string, string>>();

/** The table's name for a key as someone wrote it. */
export function keyName(table: KeyTable, written: string): string | undefined {
  const names =
    namesByWord.get(table) ??
    new Map(
      [...Object.keys(table).map((name) => [name, name] as const), ...Object.entries(ALIASES.keys)]
        .filter(([, name]) => name in table)
        .map(([spelling, name]) => [folded(spelling), name]),
    );
  namesByWord.set(table, names);
  return names.get(folded(written));
}

/** Reads entries by a table of keys. A later entry for a key wins, as in Java. */
export function readKeys(
  table: KeyTable,
  entries: readonly Entry[],
): { given: Given; problems: Problem[] } {
  const problems: Problem[] = [];
  const latest = new Map<string, Entry>();
  for (const entry of entries) {
    const name = keyName(table, entry.standsFor ?? entry.key);
    if (name === undefined) {
      if (problems.length <= MOST_PROBLEMS) problems.push(unknownKey(table, entry));
      continue;
    }
    const earlier = latest.get(name);
    if (earlier?.line && entry.line && problems.length <= MOST_PROBLEMS)
      problems.push(givenTwice(name, earlier, entry));
    latest.set(name, entry);
  }

  const given: Record<string, Given[string]> = {};
  for (const [name, entry] of latest) {
    const { kind } = table[name] as Key<unknown>;
    const value = kind.parse(entry.value, entry);
    if (value === undefined) problems.push(badValue(table[name] as Key<unknown>, entry));
    else if (typeof value === 'string' && value.includes('\ufffd')) problems.push(garbled(entry));
    else given[name] = { value, line: entry.line, flag: entry.flag };
  }
  return { given, problems };
}

/** An error at the line or the flag that gave a key, if one did. */
export function errorAt(given: Given[string], message: string): Problem {
  return { ...error(message, given?.line), source: given?.flag };
}

/** The warning for a key that is given again. It stands at the line that has no effect. */
export function givenTwice(name: string, earlier: Entry, later: Entry): Problem {
  const lines = `line ${earlier.line ?? 0} and line ${later.line ?? 0}`;
  return {
    ...warning(`${name} is given on ${lines}. The later one counts.`, earlier.line),
    part: 'key',
  };
}

function badValue(
  { kind, byDefault }: Key<unknown>,
  { key, value, line, flag, isPartOfLine }: Entry,
): Problem {
  const meant = nearest(bare(value), kind.words);
  const advice = kind.explain?.(value) ?? mustBe(kind, meant);
  const message = `${key} cannot ${isPartOfLine ? 'hold' : 'be'} ${value === '' ? 'blank' : quoted(value)}. ${advice}`;
  const fallbacks =
    kind.words.length > 0
      ? kind.words
      : [byDefault].filter((text) => kind.parse(text) !== undefined);
  const guesses = meant ? [meant] : (kind.guess?.(value) ?? []);
  return {
    ...error(message, line),
    source: flag,
    fixes: isPartOfLine ? [] : guesses.length > 0 ? guesses : fallbacks,
  };
}

/** Says what is allowed, and what may have been meant. */
export function mustBe({ allowed }: ValueKind<unknown>, meant: string | undefined): string {
  return `It must be ${allowed}.${meant ? ` Did you mean ${meant}?` : ''}`;
}

function garbled({ key, line }: Entry): Problem {
  return error(`${key} has a character that is not UTF-8. Save the file as UTF-8.`, line);
}

function unknownKey(table: KeyTable, { key, line, flag }: Entry): Problem {
  const meant = nearest(key, Object.keys(table));
  const message = `The key ${quoted(key)} is unknown and has no effect.${meant ? ` Did you mean ${meant}?` : ''}`;
  // A file may hold other programs' keys, but a flag is typed for this one.
  const problem = flag === undefined ? warning(message, line) : { ...error(message), source: flag };
  return { ...problem, part: 'key', fixes: meant ? [meant] : [] };
}

/** The word that a text is most likely a slip for, if there is one. */
export function nearest(text: string, words: readonly string[]): string | undefined {
  if (words.length === 0) return undefined;
  const slipsFrom = (word: string): number => distance(folded(text.slice(0, 60)), folded(word));
  const word = bestBy(words, (each) => -slipsFrom(each));
  return slipsFrom(word) <= Math.round(word.length / 3) ? word : undefined;
}
