import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { typesBySeat } from '../arena/seating.ts';
import { flagEntry, type Entry } from '../engine/files/properties.ts';
import { definitionOf } from '../engine/games.ts';
import type { GameDefinition } from '../engine/play/definition.ts';
import { isCommand } from '../engine/play/playerTypes.ts';
import { seatsOf } from '../engine/tricks/seat.ts';
import { keysOf } from '../engine/whichGame.ts';
import { either } from '../engine/words.ts';
import { addGameCommands } from './commands.ts';
import { loadGame, settingKeys, type SetFlag } from './gameFile.ts';
import { addNewBot } from './newBot.ts';
import { createProgram, isJson, playerList, printSettings, runProgram } from './program.ts';
import { addOwnCommands, TRICK_GAMES } from './tricks/games.ts';
import { trickNarrator } from './tricks/narrator.ts';
import { replayInTerminal, reviewTricks } from './tricks/records.ts';
import { SOLVED_GAMES, solveInTerminal } from './tricks/solve.ts';

/** The `whist` command. */
export const Whist = {
  /** Runs the command with its arguments, and gives the exit status. */
  main: (args: readonly string[]): Promise<number> => runProgram(whistProgram(), args),
};

function whistProgram(): Command {
  const program = createProgram('whist', 'Whist, Partnership Whist, Oh Hell and German Whist.');

  addGameCommands(program, {
    games: TRICK_GAMES,
    addGameFlags: addWhistFlags,
    entriesOf: whistEntries,
    createNarrator: trickNarrator,
  });

  settingKeys(program.command('check'))
    .description("print a file's settings, or its problems")
    .argument('<file>', 'a .properties or .pbn file')
    .action(async (file: string, flags: SetFlag) => {
      const { game, state, seed } = await loadGame(TRICK_GAMES, file, flags);
      printSettings({ game: game.id, ...state.settings, seed }, isJson(program));
    });

  program
    .command('replay')
    .description('work out the tricks and scores of a record')
    .argument('<record>', 'a .whist.json file')
    .action((file: string) => replayInTerminal(file, isJson(program)));

  program
    .command('review')
    .description("value each of a seat's moves by what it could see, and list its mistakes")
    .argument('<record>', 'a .whist.json file')
    .option('--seat <n>', 'the seat to review, from 0; at a table of four, also S, W, N or E', '0')
    .action((file: string, flags: { seat: string }) =>
      reviewTricks(file, flags.seat, isJson(program)),
    );

  program
    .command('solve')
    .description("value each legal card at a record's end, with every hand in view")
    .argument('<record>', `a .whist.json file of ${either(SOLVED_GAMES.map(({ title }) => title))}`)
    .action((file: string) => solveInTerminal(file, isJson(program)));

  addOwnCommands(program);
  addNewBot(program);

  return program;
}

/** The flags that override a Whist file. */
interface WhistFlags extends SetFlag {
  readonly seed?: string;
  readonly players?: string;
}

/** Gives a command the file and the flags that describe a game. */
function addWhistFlags(command: Command): Command {
  return command
    .argument(
      '[file]',
      'a .properties or .pbn file, or a bundled one: partnership, rubber, oh-hell, german, expert, smart, legal, original',
    )
    .option('--seed <text>', 'the same seed deals the same cards')
    .option(
      '--players <a,b,...>',
      `one for each seat, from seat 0: each ${keysOf(TRICK_GAMES[0].id).player0?.kind.allowed ?? ''}; in Oh Hell, three to seven, which sets how many play; in Partnership Whist, two will do, for the two sides, with a+b for a mixed pair`,
    );
}

/** The keys that Whist's flags stand for. */
function whistEntries(
  { seed, players }: WhistFlags,
  fromFile: (path: string) => string,
  definition: GameDefinition,
): Entry[] {
  const types = playersBySeat(players, definition);
  return [
    ...flagEntry('--seed', 'seed', seed),
    ...flagEntry('--players', 'nbPlayers', players && String(types.length)),
    ...types.flatMap((type, seat) => flagEntry('--players', `player${seat}`, fromFile(type))),
  ];
}

/** In a game of partners, the list may have one item for each side. */
function playersBySeat(
  flag: string | undefined,
  { game: { sides = [] }, seatCounts }: GameDefinition,
): string[] {
  const items = playerList(
    flag,
    [...(sides.length > 0 ? [sides.length] : []), ...seatCounts],
    gameFor,
  );
  return items.length > 0 && items.length === sides.length
    ? typesBySeat(seatsOf(seatCounts[0]), sides, items.map(pairOf))
    : items;
}

/** Names a game that seats some number, if one does. */
function gameFor(count: number): string {
  const game = TRICK_GAMES.find(({ id }) => definitionOf(id).seatCounts.includes(count));
  return game ? ` To play ${game.title}, add --set game=${game.id}.` : '';
}

/** `a+b` is two players, unless it is a command or one file's name. Either may have a plus in its own. */
function pairOf(item: string): string[] {
  const splits = [...item.matchAll(/\+/g)].map(({ index }) => [
    item.slice(0, index),
    item.slice(index + 1),
  ]);
  const isWhole = (text: string): boolean => isCommand(text) || existsSync(text);
  const isPlayer = (text: string): boolean => !text.includes('+') || isWhole(text);
  return isWhole(item) ? [item] : (splits.find((pair) => pair.every(isPlayer)) ?? [item]);
}
