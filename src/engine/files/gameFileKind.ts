import type { FileAccess } from './access.ts';
import type { Given, KeyTable } from './keys.ts';
import type { Reading } from './problem.ts';
import type { Entry, Rewritten } from './properties.ts';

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
