import { closest, distance } from 'fastest-levenshtein';
import type { GameId } from '../game.ts';
import { quoted } from '../words.ts';
import { error, MOST_PROBLEMS, warning, type Problem } from './problem.ts';
import type { Entry } from './properties.ts';
import { folded, oneOf, seedText, wholeNumber, type ValueKind } from './values.ts';

/** A key of a game file. */
export interface Key<Value> {
  readonly meaning: string;
  readonly kind: ValueKind<Value>;
  /** The default, in words. */
  readonly byDefault: string;
}

/** A game's keys by name. */
export type KeyTable = Readonly<Record<string, Key<unknown>>>;

/** The keys that a file or a flag sets, each with its value and its line. */
export type Given<Table extends KeyTable> = {
  [Name in keyof Table]?: {
    readonly value: Table[Name] extends Key<infer Value> ? Value : never;
    readonly line?: number;
    readonly flag?: string;
  };
};

export const DEFAULT_THINKING_TIME = 600;
export const MAX_THINKING_TIME = 60_000;

/** The keys that every game has. */
export const SHARED_KEYS = {
  game: {
    meaning: 'Which game the file is for.',
    kind: oneOf<GameId>({ whist: 'whist', 'three-trios': 'three-trios' }, { trios: 'three-trios' }),
    byDefault: 'told from the other keys',
  },
  seed: {
    meaning: 'Decides the deals and the choices of the NPCs, so that a game can be rerun.',
    kind: seedText,
    byDefault: 'a fresh seed',
  },
  thinkingTime: {
    meaning: "Milliseconds that an NPC's move takes on screen. It never changes a choice.",
    kind: wholeNumber(0, MAX_THINKING_TIME),
    byDefault: String(DEFAULT_THINKING_TIME),
  },
} satisfies KeyTable;

const namesByWord = new WeakMap<KeyTable, ReadonlyMap<string, string>>();

/** The table's name for a key as someone wrote it. */
export function keyName(table: KeyTable, written: string): string | undefined {
  const names =
    namesByWord.get(table) ?? new Map(Object.keys(table).map((name) => [folded(name), name]));
  namesByWord.set(table, names);
  return names.get(folded(written));
}

/** Reads entries by a table of keys. A later entry for a key wins, as in Java. */
export function readKeys<Table extends KeyTable>(
  table: Table,
  entries: readonly Entry[],
): { given: Given<Table>; problems: Problem[] } {
  const problems: Problem[] = [];
  const latest = new Map<string, Entry>();
  for (const entry of entries) {
    const name = keyName(table, entry.key);
    if (name === undefined) {
      if (problems.length <= MOST_PROBLEMS) problems.push(unknownKey(table, entry));
      continue;
    }
    const earlierLine = latest.get(name)?.line;
    if (earlierLine !== undefined && entry.line !== undefined) {
      const lines = `line ${earlierLine} and line ${entry.line}`;
      problems.push(warning(`${name} is given on ${lines}. The later one counts.`, entry.line));
    }
    latest.set(name, entry);
  }

  const given: Record<string, Given<KeyTable>[string]> = {};
  for (const [name, entry] of latest) {
    const { kind } = table[name] as Key<unknown>;
    const value = kind.parse(entry.value, entry);
    if (value === undefined) problems.push(badValue(kind, entry));
    else if (typeof value === 'string' && value.includes('\ufffd')) problems.push(garbled(entry));
    else given[name] = { value, line: entry.line, flag: entry.flag };
  }
  return { given: given as Given<Table>, problems };
}

function badValue(kind: ValueKind<unknown>, { key, value, line, flag }: Entry): Problem {
  const advice = kind.explain?.(value) ?? `It must be ${kind.allowed}.`;
  const message = `${key} cannot be ${value === '' ? 'blank' : quoted(value)}. ${advice}`;
  return { ...error(message, line), source: flag };
}

function garbled({ key, line }: Entry): Problem {
  return error(`${key} has a character that is not UTF-8. Save the file as UTF-8.`, line);
}

function unknownKey(table: KeyTable, { key, line }: Entry): Problem {
  const word = folded(key).slice(0, 40);
  const nearest = closest(word, Object.keys(table).map(folded));
  const isNear = distance(word, nearest) <= Math.max(1, nearest.length / 3);
  const advice = isNear ? ` Did you mean ${keyName(table, nearest) ?? nearest}?` : '';
  return warning(`The key ${quoted(key)} is unknown and has no effect.${advice}`, line);
}
