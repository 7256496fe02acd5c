import { quoted } from '../words.ts';
import type { FileAccess, NamedText } from './access.ts';
import { errorAt, mustBe, nearest, type Given, type KeyTable } from './keys.ts';
import type { Problem, Reading } from './problem.ts';
import type { Entry, Rewritten } from './properties.ts';
import { pathsIn, type ValueKind } from './values.ts';

/** How strongly one line of a file that names no game speaks for one. The strongest line decides. */
export const CLAIMS = { none: 0, weak: 1, fair: 2, strong: 3 } as const;

/** What dealing a game takes besides its file's keys. */
export interface GameFileContext {
  readonly files: FileAccess;
  /** The seed to use when the file gives none. */
  readonly freshSeed: string;
}

/** A kind of file that can be played by itself, as if a game file named it under `key`. */
export interface DealsFile {
  /** How the name of such a file ends, in lower case. */
  readonly extension: string;
  readonly maxBytes: number;
  readonly key: string;
}

/** How one game's files are known and read. */
export interface GameFileKind<State> {
  /** Other values of the `game` key that mean this game. */
  readonly otherNames?: readonly string[];
  /** Its keys, but for `game`. */
  readonly keys: KeyTable;
  /** What to write in place of some keys of a kindred game. */
  readonly adviceOnKeys?: Readonly<Record<string, string>>;
  readonly dealsFile?: DealsFile;
  /** One of `CLAIMS`, for a line whose key is not one that every game has. Without it, a file must name the game. */
  claimOn?(entry: Entry): number;
  /** Puts what a file may say in other ways under the game's own keys. */
  withOwnKeys(written: readonly Entry[]): Rewritten;
  /** Deals the game that the keys describe, unless they clash or name a file that is wrong. */
  deal(given: Given, context: GameFileContext): Reading<State> | Promise<Reading<State>>;
}

const LONGEST_PATH = 260;

/** A key that names a file, with its line or flag if it was given. */
interface Naming {
  readonly key: string;
  readonly kind: ValueKind<unknown>;
  readonly entry: Given[string];
  /** The path, or the name of a bundled file. */
  readonly name: string;
}

/** The path without its comment, unless a file has that in its name. */
export async function pathMeant(written: string, files: FileAccess): Promise<string> {
  const paths = pathsIn(written);
  for (const path of paths.slice(0, -1)) if (await files.exists(path)) return path;
  return paths.at(-1) ?? written;
}

/** Reads the file that a key names. If it has no text, the key is at fault; else its own lines are. */
export function readNamedFile<Value>(
  { key, kind, entry, name }: Naming,
  file: NamedText,
  read: (text: string) => Reading<Value>,
): Reading<Value> {
  if (file.text.value === undefined) {
    const meant = nearest(name, kind.words);
    const written = quoted((entry?.value as string | undefined) ?? name, LONGEST_PATH);
    const atKey = ({ message }: Problem): Problem => ({
      ...errorAt(entry, `${key} names ${written}. ${message} ${mustBe(kind, meant)}`),
      fixes: meant ? [meant] : [],
    });
    return { problems: file.text.problems.map(atKey) };
  }
  const { value, problems } = read(file.text.value);
  return {
    value,
    problems: problems.map((problem) => ({ ...problem, source: file.name, namedAt: entry?.line })),
  };
}
