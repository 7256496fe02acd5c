import { quoted } from '../words.ts';
import type { FileAccess, NamedText } from './access.ts';
import { nearest, type Given } from './keys.ts';
import { error, type Problem, type Reading } from './problem.ts';
import { pathsIn, type ValueKind } from './values.ts';

const LONGEST_PATH = 260;

/** A key that names a file, with its line or flag if it was given. */
export interface Naming {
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
    const advice = `It must be ${kind.allowed}.${meant ? ` Did you mean ${meant}?` : ''}`;
    const atKey = ({ message }: Problem): Problem => ({
      ...error(
        `${key} names ${quoted((entry?.value as string | undefined) ?? name, LONGEST_PATH)}. ${message} ${advice}`,
        entry?.line,
      ),
      source: entry?.flag,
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
