import type { Command } from 'commander';
import type { GameTypes } from '../engine/play/game.ts';
import { arenaCommand, arenaInTerminal } from './arena.ts';
import { loadGame, type FlagEntries } from './gameFile.ts';
import { playInTerminal, type Narrator, type PlayFlags, type Stage } from './play.ts';
import { isJson } from './program.ts';
import { runningBots } from './runtime.ts';
import type { Games } from './files.ts';
import { settingKeys, type SetFlag } from './setFlag.ts';

/** A program's games, as the terminal describes them with flags and tells them. */
interface TerminalGames<T extends GameTypes, Flags> {
  readonly games: Games<T>;
  readonly addGameFlags: (command: Command) => Command;
  readonly entriesOf: (flags: Flags) => FlagEntries;
  readonly createNarrator: (stage: Stage<T>) => Narrator<T>;
}

/** Adds `play` and `arena`, which every program has. */
export function addPlayAndArena<T extends GameTypes, Flags extends SetFlag>(
  program: Command,
  { games, addGameFlags, entriesOf, createNarrator }: TerminalGames<T, Flags>,
): void {
  runningBots(settingKeys(addGameFlags(program.command('play', { isDefault: true }))))
    .description('play a game (the default)')
    .option(
      '--record <file>',
      `write the record of the game, such as game${games[0].recordExtension}`,
    )
    .action(async (file: string | undefined, flags: Flags & PlayFlags) => {
      const loaded = await loadGame(games, file, flags, entriesOf(flags));
      await playInTerminal(loaded, createNarrator, { ...flags, json: isJson(program) });
    });

  settingKeys(addGameFlags(arenaCommand(program))).action(
    async (file: string | undefined, flags: Flags, command: Command) => {
      const loaded = await loadGame(games, file, flags, entriesOf(flags));
      await arenaInTerminal(loaded, command, isJson(program));
    },
  );
}
