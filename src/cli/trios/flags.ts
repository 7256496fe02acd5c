import type { Command } from 'commander';
import { flagEntry } from '../../engine/files/properties.ts';
import { TRIOS_FILE } from '../../engine/trios/file.ts';
import { COLOURS } from '../../engine/trios/seat.ts';
import { VARIANT_TEXTS, VARIANTS } from '../../engine/trios/variants.ts';
import type { FlagEntries } from '../gameFile.ts';
import { playerList } from '../program.ts';

/** The flags that override a Three Trios file. */
export interface TriosFlags {
  readonly grid?: string;
  readonly cards?: string;
  readonly red?: string;
  readonly blue?: string;
  readonly players?: string;
  readonly reverse?: true;
  readonly fallenAce?: true;
  readonly same?: true;
  readonly plus?: true;
  readonly seed?: string;
  readonly shuffle: boolean;
}

/** Gives a command the file and the flags that describe a game. */
export function addGameFlags(command: Command): Command {
  command
    .argument('[file]', 'a .properties file, or a bundled one such as trios')
    .option('--grid <file>', TRIOS_FILE.keys.grid?.kind.allowed)
    .option('--cards <file>', TRIOS_FILE.keys.cards?.kind.allowed)
    .option('--red <player>', TRIOS_FILE.keys.red?.kind.allowed)
    .option('--blue <player>', 'as for --red')
    .option('--players <red,blue>', 'both at once');
  for (const variant of VARIANTS)
    command.option(`--${variant}`, VARIANT_TEXTS[variant].explanation);
  return command
    .option('--seed <text>', 'the same seed deals the same cards')
    .option('--no-shuffle', 'deal in the order of the deck');
}

/** The keys that Three Trios' flags stand for. */
export function triosEntries(flags: TriosFlags): FlagEntries {
  // Either capture flag takes the place of the file's capture rule.
  const otherCapture = (flags.same ?? flags.plus) && false;
  return (fromFile) => [
    ...(['grid', 'cards', 'red', 'blue'] as const).flatMap((key) => {
      const value = flags[key];
      return flagEntry(`--${key}`, key, value && fromFile(value));
    }),
    ...playerList(flags.players, COLOURS.length).flatMap((type, index) =>
      flagEntry('--players', COLOURS[index] ?? '', fromFile(type)),
    ),
    ...flagEntry('--reverse', 'reverse', flags.reverse),
    ...flagEntry('--fallen-ace', 'fallenAce', flags.fallenAce),
    ...flagEntry('--same', 'same', flags.same ?? otherCapture),
    ...flagEntry('--plus', 'plus', flags.plus ?? otherCapture),
    ...flagEntry('--seed', 'seed', flags.seed),
    ...flagEntry('--no-shuffle', 'shuffle', flags.shuffle ? undefined : false),
  ];
}
