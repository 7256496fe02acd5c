import { MAX_FILE_BYTES } from '../../engine/files/limits.ts';
import type { Entry } from '../../engine/files/properties.ts';
import { readWhistConfig, type WhistConfig } from '../../engine/whist/config.ts';
import { SEATS } from '../../engine/whist/seat.ts';
import { gameFilePath, readText } from '../files.ts';
import { accept, EXIT, Failure } from '../program.ts';

/** The flags that override a Whist file. */
export interface WhistFlags {
  readonly seed?: string;
  readonly players?: string;
}

/** The settings from a file, or the defaults when there is none, overridden by the flags. */
export async function loadWhistConfig(
  file: string | undefined,
  flags: WhistFlags,
): Promise<WhistConfig> {
  const text =
    file === undefined ? '' : accept(await readText(gameFilePath(file), MAX_FILE_BYTES), file);
  return accept(readWhistConfig(text, entriesOf(flags)), file ?? 'whist');
}

function entriesOf({ seed, players }: WhistFlags): Entry[] {
  const types = players?.split(',');
  if (types && types.length !== SEATS.length) {
    const example = 'human,smart,legal,random';
    throw new Failure(
      `--players needs four players, such as ${example}, not ${types.length}.`,
      EXIT.badInput,
    );
  }
  return [
    ...(seed === undefined ? [] : [{ key: 'seed', value: seed.trim(), flag: '--seed' }]),
    ...(types ?? []).map((type, seat) => ({
      key: `player${seat}`,
      value: type.trim(),
      flag: '--players',
    })),
  ];
}
