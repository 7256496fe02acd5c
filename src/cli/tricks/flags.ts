import type { Command } from 'commander';
import { flagEntry } from '../../engine/files/properties.ts';
import { SEATS } from '../../engine/tricks/seat.ts';
import type { FlagEntries } from '../gameFile.ts';
import { playerList } from '../program.ts';
import { keysOf } from '../../engine/whichGame.ts';
import { TRICK_GAMES } from './games.ts';

/** The flags that override a Whist file. */
export interface WhistFlags {
  readonly seed?: string;
  readonly players?: string;
}

/** Gives a command the file and the flags that describe a game. */
export function addGameFlags(command: Command): Command {
  return command
    .argument('[file]', 'a .properties file, or a bundled one: original, legal, smart')
    .option('--seed <text>', 'the same seed deals the same cards')
    .option(
      '--players <a,b,c,d>',
      `for seats 0 to 3, each ${keysOf(TRICK_GAMES[0].id).player0?.kind.allowed ?? ''}`,
    );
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
