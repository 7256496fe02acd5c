import { propertiesReader } from 'properties-reader';
import type { Problem } from './problem.ts';

/** A key and its value, from a line of a file or from a flag. */
export interface Entry {
  readonly key: string;
  readonly value: string;
  /** The value read as a path, in which a backslash parts folders as it does on Windows. */
  readonly path: string;
  /** The value as it was typed, backslashes and all. */
  readonly typed: string;
  /** Where the entry starts, counting from 1. */
  readonly line?: number;
  /** The flag that gave the entry, in place of a line. */
  readonly flag?: string;
  /** The key that it sets, when that is not told by its spelling alone. */
  readonly standsFor?: string;
  /** Whether it is one of several entries that a line was expanded into. */
  readonly isPartOfLine?: true;
  /** The same line read with blanks allowed in its key, where that reads differently. */
  readonly withSpacedKey?: Entry;
}

/** A file's entries under the keys of its game, with what went wrong in putting them there. */
export interface Rewritten {
  readonly entries: readonly Entry[];
  readonly problems: readonly Problem[];
}

interface LogicalLine {
  text: string;
  readonly line: number;
}

// A key runs to its first unescaped separator: "=", ":" or a blank.
const KEY_AND_SEPARATOR = /^((?:[^\\=:\s]|\\[^])*)\s*[=:]?/;
// Java would eat the backslash in `grids\small.txt`. Only the escapes that a path needs are kept.
const PATH_SEPARATOR = /\\\\|\\(?![ :=#!]|u[\da-fA-F]{4})/g;
// In `\\server\share`, the single backslash shows that the first two are no escape.
const NETWORK_SHARE = /(?<=^|[\s,;"'“‘[])\\\\(?=[^\\/\s,;]+\\(?![\\ :=#!]|u[\da-fA-F]{4}))/g;
const SPACED_KEY = /^([\w.-]+(?:[ \t]+[\w.-]+){1,5})[ \t]*[=:]/;
const ESCAPED_CONTROLS: Readonly<Record<string, string>> = { t: '\t', n: '\n', r: '\r', f: '\f' };

/** Reads text in the syntax of Java's `.properties` files. Values lose their outer blanks. */
export function readProperties(text: string): Entry[] {
  const lines = logicalLines(text).map(({ text, line }) => {
    const [head = '', key = ''] = KEY_AND_SEPARATOR.exec(text) ?? [];
    return { text, key, rest: text.slice(head.length), line };
  });
  // properties-reader speaks INI and keeps one value a key. Filing each value under its line
  // number keeps repeated keys apart, and lets keys hold characters that INI forbids.
  const values = propertiesReader().read(
    lines.map(({ line, rest }) => `${line}=${rest}`).join('\n'),
  );
  return lines.map(({ text, key, line }) => {
    const entry = entryOf(key, values.getRaw(String(line)) ?? '', line);
    const [head, spacedKey] = SPACED_KEY.exec(text) ?? [];
    return head && spacedKey
      ? { ...entry, withSpacedKey: entryOf(spacedKey, text.slice(head.length), line) }
      : entry;
  });
}

/** A value as it is written in a file, read as a path with forward slashes. */
export function asPath(written: string): string {
  return unescaped(written.replace(NETWORK_SHARE, '//').replace(PATH_SEPARATOR, '/')).trim();
}

function entryOf(key: string, written: string, line: number): Entry {
  const value = unescaped(written).trim();
  return { key: unescaped(key), value, path: asPath(written), typed: written.trim(), line };
}

/** The columns at which the key and the value of one line start and end. A trailing comment is in neither. */
export function partsOfLine(
  text: string,
  hasSpacedKey: boolean,
): Record<'key' | 'value', readonly [start: number, end: number]> {
  const start = text.length - text.trimStart().length;
  const [head = '', key = ''] =
    (hasSpacedKey ? SPACED_KEY : KEY_AND_SEPARATOR).exec(text.slice(start)) ?? [];
  const valueStart = text.length - text.slice(start + head.length).trimStart().length;
  const value = text
    .slice(valueStart)
    .replace(/\s#[^]*/, '')
    .trimEnd();
  return { key: [start, start + key.length], value: [valueStart, valueStart + value.length] };
}

/** The entry that a flag stands for, or none when the flag was not given. */
export function flagEntry(flag: string, key: string, value: string | boolean | undefined): Entry[] {
  if (value === undefined) return [];
  const text = String(value).trim();
  return [{ key, value: text, path: text, typed: text, flag }];
}

/** Drops comments and blank lines, and joins each line that ends in a backslash to the next. */
function logicalLines(text: string): LogicalLine[] {
  const lines: LogicalLine[] = [];
  let unfinished: LogicalLine | undefined;
  text.split(/\r\n|\r|\n/).forEach((physical, index) => {
    // INI would end the line at a Unicode line separator, which to Java is a letter like any other.
    const part = physical.trimStart().replace(/[\u2028\u2029]/g, ' ');
    if (!unfinished && /^([#!]|$)/.test(part)) return;
    const current = unfinished ?? { text: '', line: index + 1 };
    if (!unfinished) lines.push(current);
    const continues = part.replaceAll('\\\\', '').endsWith('\\');
    current.text += continues ? part.slice(0, -1) : part;
    unfinished = continues ? current : undefined;
  });
  return lines.filter((line) => line.text !== '');
}

function unescaped(text: string): string {
  return text.replace(/\\(u[\da-fA-F]{4}|[^]?)/g, (_, escape: string) =>
    escape.length > 1
      ? String.fromCharCode(parseInt(escape.slice(1), 16))
      : (ESCAPED_CONTROLS[escape] ?? escape),
  );
}
