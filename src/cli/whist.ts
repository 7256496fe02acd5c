import type { Command } from 'commander';
import { whist } from '../engine/whist/game.ts';
import type { Seat } from '../engine/whist/seat.ts';
import { addPlayAndArena } from './commands.ts';
import { loadGame } from './gameFile.ts';
import { createProgram, isJson, printSettings, runProgram } from './program.ts';
import { describingAGame, whistEntries } from './whist/flags.ts';
import { whistNarrator } from './whist/narrator.ts';
import { replayWhist } from './whist/replay.ts';
import { reviewInTerminal, seatIn } from './whist/review.ts';

/** The `whist` command. */
export const Whist = {
  /** Runs the command with its arguments, and gives the exit status. */
  main: (args: readonly string[]): Promise<number> => runProgram(whistProgram(), args),
};

function whistProgram(): Command {
  const program = createProgram('whist', 'Whist for four, each for themselves.');

  addPlayAndArena(program, {
    game: whist,
    describingAGame,
    entriesOf: whistEntries,
    createNarrator: whistNarrator,
  });

  program
    .command('check')
    .description("print a file's settings, or its problems")
    .argument('<file>', 'a .properties file')
    .action(async (file: string) => {
      const { state, seed } = await loadGame(whist, file, () => []);
      printSettings({ game: whist.id, ...state.settings, seed }, isJson(program));
    });

  program
    .command('replay')
    .description('work out the tricks and scores of a record')
    .argument('<record>', 'a .whist.json file')
    .action((file: string) => replayWhist(file, isJson(program)));

  program
    .command('review')
    .description("value each of a seat's cards by what it could see, and list its mistakes")
    .argument('<record>', 'a .whist.json file')
    .option('--seat <n>', 'the seat to review: 0 to 3, or S, W, N or E', seatIn, 0)
    .action((file: string, flags: { seat: Seat }) =>
      reviewInTerminal(file, flags.seat, isJson(program)),
    );

  return program;
}
