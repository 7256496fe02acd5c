import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError, refused } from '../engine/files/problem.ts';
import { definitionOf } from '../engine/games.ts';
import type { GameInPlay } from '../engine/play/game.ts';
import { accuracyOf, type Judgement } from '../engine/play/judgement.ts';
import { faultInCommand, isBotFile, isCommand } from '../engine/play/playerTypes.ts';
import { historyOf, type GameTypes } from '../engine/play/rules.ts';
import { costliestFirst } from '../engine/ranking.ts';
import { counted, messageOf, printable, printableLines, quoted } from '../engine/words.ts';
import { askPlayer } from '../runner/lineup.ts';
import { presenterOf } from '../table/games/index.ts';
import { isFolder, openRecord, type Games } from './files.ts';
import { accept, isJson } from './program.ts';
import { inThread, numberBetween, runningBots, runtimeFor, type BotFlags } from './runtime.ts';
import { interruption, noteLines, progressBar, Terminal } from './terminal.ts';

/** What the decisions of every game have. */
type Reviewed = Pick<Judgement, 'move' | 'mistake' | 'chanceLoss' | 'reason'> & {
  readonly loss: number;
};

/** The words in which one game's review differs from another's. All are safe to print. */
export interface ReviewWords<T extends GameTypes, Decision> {
  /** The seat, as a heading. */
  readonly who: string;
  /** How many moves the seat made, where they are not all cards. */
  moves?(decisions: readonly Decision[]): string;
  /** Which move it was, what it cost and what was better. */
  mistake(decision: Decision): string;
  /** What the seat could see before its move, as lines. */
  position(before: T['state'], terminal: Terminal): string[];
  /** The rule that a move broke, if it did. */
  breach?(decision: Decision): string | undefined;
}

/** Values every move of a seat's, and prints its accuracy and its mistakes, the costliest first. */
export async function reviewInTerminal<T extends GameTypes, Decision extends Reviewed>(
  { game, state }: GameInPlay<T>,
  seat: T['seat'],
  words: ReviewWords<T, Decision>,
  asJson: boolean,
): Promise<void> {
  const decisions: Decision[] = [];
  const bar = progressBar('{bar} {percentage}%');
  bar.start(game.moves(state).length, 0);
  await inThread(bar, (thread) =>
    thread.run('review', { game: game.id, state, seat }, (told) => {
      decisions.push(told as Decision);
      bar.update((told as Decision).move);
    }),
  );
  const judgements = decisions.map((each) => definitionOf(game.id).judgementOf(each));
  const accuracy = judgements.length > 0 ? accuracyOf(judgements) : null;
  if (asJson) {
    console.log(JSON.stringify({ decisions, accuracy }));
    return;
  }

  const terminal = new Terminal(false);
  const history = historyOf(game, state);
  const mistakes = decisions.filter(({ mistake }) => mistake).sort(costliestFirst);
  const moves = words.moves?.(decisions) ?? `${counted(decisions.length, 'card')} played`;
  const totals = `${moves}, ${counted(mistakes.length, 'mistake')}`;
  terminal.say(`${words.who}: ${totals}.${accuracy === null ? '' : ` Accuracy ${accuracy}%.`}`);
  for (const each of mistakes) {
    terminal.say(`\n${terminal.paint('bold', words.mistake(each))}`);
    if (each.reason !== null) terminal.say(printable(each.reason));
    for (const line of words.position(history[each.move] as T['state'], terminal))
      terminal.say(`  ${line}`);
  }
  const breaches = decisions.flatMap((each) => words.breach?.(each) ?? []);
  if (breaches.length > 0) terminal.say(`\n${breaches.join('\n')}`);
  terminal.close();
}

/** Adds `ask`, which every program has. */
export function addAsk(program: Command, games: Games): void {
  const command = program
    .command('ask')
    .description('see what a player or a bot does in a position of a record')
    .argument('<record>', `a ${games[0].records.extension} file`)
    .requiredOption(
      '--player <player>',
      "a built-in player, a bot's file or folder, or run:COMMAND",
    )
    .option('--move <n>', 'ask after this many moves (default: all)', numberBetween(0, 1_000_000));
  runningBots(command).action(
    async (file: string, flags: BotFlags & { player: string; move?: number }) => {
      const { game, state: end } = await openRecord(games, file);
      const refuse = (why: string): never => accept(refused(why), file);
      const history = historyOf(game, end);
      const last = history.length - 1;
      const state = history[flags.move ?? last] ?? refuse(`It has only ${counted(last, 'move')}.`);
      const seat =
        game.seatToMove(state) ??
        refuse(`The game is over there. Choose a position with --move, from 0 to ${last - 1}.`);
      const player = playerIn(flags.player.trim(), Object.keys(game.npcs));
      const runtime = runtimeFor('.', flags);
      const { move, note } = await askPlayer(
        { game, state },
        player,
        runtime,
        interruption(),
      ).catch((error: unknown) => {
        throw new Error(printableLines(messageOf(error)));
      });
      const deed =
        typeof move === 'number' ? `bids ${move}` : `plays ${presenterOf(game).nameMove(move)}`;
      const told = `In seat ${seat}, ${player} ${deed}.`;
      if (isJson(program)) console.log(JSON.stringify({ seat, move, note: note ?? null }));
      else console.log([printable(told), ...noteLines('Note', note)].join('\n'));
    },
  );
}

function playerIn(text: string, npcs: readonly string[]): string {
  if (npcs.includes(text.toLowerCase())) return text.toLowerCase();
  if (isFolder(text)) return join(text, '/');
  if (isCommand(text) ? !faultInCommand(text) : isBotFile(text) && existsSync(text)) return text;
  throw new InputError(
    `--player: ${quoted(text, 260)} must be a bot's file or folder that exists, run:COMMAND, or one of ${npcs.join(', ')}.`,
  );
}
