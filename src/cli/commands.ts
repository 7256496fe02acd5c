import type { Command } from 'commander';
import type { Game, GameTypes } from '../engine/game.ts';
import { arenaCommand, arenaInTerminal } from './arena.ts';
import { loadGame, type FlagEntries } from './gameFile.ts';
import { playInTerminal, type Narrator, type PlayFlags, type Stage } from './play.ts';
import { isJson } from './program.ts';
import { runningBots } from './runtime.ts';

/** A game as the terminal describes it with flags, and tells it. */
interface TerminalGame<T extends GameTypes, Flags> {
  readonly game: Game<T>;
  readonly describingAGame: (command: Command) => Command;
  readonly entriesOf: (flags: Flags) => FlagEntries;
  readonly createNarrator: (stage: Stage<T>) => Narrator<T>;
}

/** Adds `play` and `arena`, which both games have. */
export function addPlayAndArena<T extends GameTypes, Flags>(
  program: Command,
  { game, describingAGame, entriesOf, createNarrator }: TerminalGame<T, Flags>,
): void {
  runningBots(describingAGame(program.command('play', { isDefault: true })))
    .description('play a game (the default)')
    .option('--record <file>', `write the record of the game, such as game${game.recordExtension}`)
    .action(async (file: string | undefined, flags: Flags & PlayFlags) => {
      const loaded = await loadGame(game, file, entriesOf(flags));
      await playInTerminal(loaded, createNarrator, { ...flags, json: isJson(program) });
    });

  describingAGame(arenaCommand(program)).action(
    async (file: string | undefined, flags: Flags, command: Command) => {
      const loaded = await loadGame(game, file, entriesOf(flags));
      await arenaInTerminal(loaded, command, isJson(program));
    },
  );
}
