import type { Command } from 'commander';
import { partnershipWhist } from '../../engine/partnership/game.ts';
import { pbnOf } from '../../engine/partnership/pbn/write.ts';
import { openRecord } from '../files.ts';
import { isJson } from '../program.ts';
import { solveInTerminal } from './solve.ts';

const RECORD = 'a .whist.json file of Partnership Whist';

/** Adds the commands that only Partnership Whist has. */
export function addPartnershipCommands(program: Command): void {
  program
    .command('solve')
    .description("value each legal card at a record's end, with every hand in view")
    .argument('<record>', RECORD)
    .action((file: string) => solveInTerminal(file, isJson(program)));

  program
    .command('export')
    .description('print a record as PBN')
    .argument('<record>', RECORD)
    .action(async (file: string) => {
      const { state } = await openRecord([partnershipWhist], file);
      process.stdout.write(pbnOf(state));
    });
}
