import type { Command } from 'commander';
import { whist } from '../engine/whist/game.ts';
import { startWhist } from '../engine/whist/rules.ts';
import { freshSeed } from '../runner/seed.ts';
import { playInTerminal, type PlayFlags } from './play.ts';
import { createProgram, printSettings, runProgram } from './program.ts';
import { loadWhistConfig, type WhistFlags } from './whist/config.ts';
import { whistNarrator } from './whist/narrator.ts';
import { replayWhist } from './whist/replay.ts';

/** The `whist` command. */
export const Whist = {
  /** Runs the command with its arguments, and gives the exit status. */
  main: (args: readonly string[]): Promise<number> => runProgram(whistProgram(), args),
};

function whistProgram(): Command {
  const program = createProgram('whist', 'Whist for four, each for themselves.');
  const isJson = (): boolean => program.opts().json === true;

  program
    .command('play', { isDefault: true })
    .description('play a game (the default)')
    .argument('[file]', 'a .properties file, or a bundled one: original, legal, smart')
    .option('--seed <text>', 'the same seed deals the same cards')
    .option('--players <a,b,c,d>', `for seats 0 to 3: human, ${Object.keys(whist.npcs).join(', ')}`)
    .option('--record <file>', 'write the record of the game, such as game.whist.json')
    .action(async (file: string | undefined, flags: WhistFlags & PlayFlags) => {
      const config = await loadWhistConfig(file, flags);
      const start = startWhist({ ...config, seed: config.seed ?? freshSeed() });
      await playInTerminal(whist, start, whistNarrator, { ...flags, json: isJson() });
    });

  program
    .command('check')
    .description("print a file's settings, or its problems")
    .argument('<file>', 'a .properties file')
    .action(async (file: string) => {
      printSettings({ game: whist.id, ...(await loadWhistConfig(file, {})) }, isJson());
    });

  program
    .command('replay')
    .description('work out the tricks and scores of a record')
    .argument('<record>', 'a .whist.json file')
    .action((file: string) => replayWhist(file, isJson()));

  return program;
}
