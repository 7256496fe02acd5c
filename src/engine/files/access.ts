import type { Reading } from './problem.ts';

/** A file's text, with the name by which messages know the file. */
export interface NamedText {
  readonly name: string;
  readonly text: Reading<string>;
}

/** How a reader gets at the files that a game file names. The editor and the terminal each have one. */
export interface FileAccess {
  /** Reads a path that is absolute or starts from the game file's folder. The limit is a game file's, unless given. */
  read(path: string, maxBytes?: number): Promise<NamedText>;
  /** Whether there is a file at such a path. */
  exists(path: string): Promise<boolean>;
  /** Reads a path within the bundled `configs` folder. */
  readBundled(path: string): Promise<NamedText>;
}
