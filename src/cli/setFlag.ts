import { InvalidArgumentError, type Command } from 'commander';
import { flagEntry, type Entry } from '../engine/files/properties.ts';
import { keyName } from '../engine/files/keys.ts';
import { keysOf } from '../engine/whichGame.ts';

/** The flag that overrides any key of a game file. */
export interface SetFlag {
  readonly set?: readonly string[];
}

/** Gives a command `--set`. */
export function settingKeys(command: Command): Command {
  return command.option(
    '--set <key=value>',
    'override a key of the file; it may be given many times',
    (pair: string, earlier?: string[]) => {
      if (!/^[^=]+=/.test(pair))
        throw new InvalidArgumentError('It must be a key and a value, such as seed=7.');
      return [...(earlier ?? []), pair];
    },
  );
}

/** The entries of `--set` for one of some games. `fromFile` turns a path into one from the file's folder. */
export function setEntries(
  pairs: SetFlag['set'],
  ids: readonly string[],
  fromFile: (path: string) => string,
): Entry[] {
  const mayBePath = (key: string): boolean =>
    ids
      .map(keysOf)
      .some((keys) =>
        ['file', 'player'].includes(keys[keyName(keys, key) ?? '']?.kind.names ?? ''),
      );
  return (pairs ?? []).flatMap((pair) => {
    const [key = '', value = ''] = pair.split(/=([^]*)/).map((part) => part.trim());
    return flagEntry('--set', key, mayBePath(key) ? fromFile(value) : value);
  });
}
