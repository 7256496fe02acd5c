import * as v from 'valibot';

/**
 * A folder of text files that several windows may use at once. It is made when it is first written
 * to, and a crash in the middle of a write leaves either the old text or the new.
 */
export interface Folder {
  /** Where a user would find a file. */
  placeOf(name: string): string;
  names(): Promise<string[]>;
  has(name: string): Promise<boolean>;
  /** A file's text, or undefined when there is no such file. */
  read(name: string): Promise<string | undefined>;
  write(name: string, text: string): Promise<void>;
  /** Writes a file only if it is still there, and tells whether it was. */
  replace(name: string, text: string): Promise<boolean>;
  /** Tells whether the file was there to rename. Afterwards, no `replace` of its old name succeeds. */
  rename(from: string, to: string): Promise<boolean>;
  delete(name: string): Promise<void>;
}

/** The part of a folder that promises nothing about other windows. */
export type PlainFolder = Pick<Folder, 'placeOf' | 'names' | 'read' | 'write' | 'delete'>;

/** Ways to run an operation on a file that may not be there. `isMissing` knows the error for that. */
export function allowingMissing(isMissing: (error: unknown) => boolean): {
  /** The result, or undefined if the file was not there. */
  unlessMissing: <Value>(operation: PromiseLike<Value>) => Promise<Value | undefined>;
  /** Whether the file was there. */
  found: (operation: PromiseLike<unknown>) => Promise<boolean>;
} {
  async function unlessMissing<Value>(operation: PromiseLike<Value>): Promise<Value | undefined> {
    try {
      return await operation;
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw error;
    }
  }
  return {
    unlessMissing,
    found: async (operation) => (await unlessMissing(operation.then(() => true))) ?? false,
  };
}

/** The content of a text of JSON, or undefined if there is no text, or it has another shape. */
export function parseJson<Content>(
  schema: v.GenericSchema<unknown, Content>,
  text: string | undefined,
): Content | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? result.output : undefined;
}
