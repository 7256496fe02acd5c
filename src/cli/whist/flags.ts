import { flagEntry } from '../../engine/files/properties.ts';
import { SEATS } from '../../engine/whist/seat.ts';
import type { FlagEntries } from '../gameFile.ts';
import { playerList } from '../program.ts';

/** The flags that override a Whist file. */
export interface WhistFlags {
  readonly seed?: string;
  readonly players?: string;
}

/** The keys that Whist's flags stand for. */
export function whistEntries({ seed, players }: WhistFlags): FlagEntries {
  return (fromFile) => [
    ...flagEntry('--seed', 'seed', seed),
    ...playerList(players, SEATS.length).flatMap((type, seat) =>
      flagEntry('--players', `player${seat}`, fromFile(type)),
    ),
  ];
}
