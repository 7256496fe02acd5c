import { writeFileSync } from 'node:fs';
import {
  humanSeats,
  startMatch,
  type Game,
  type GameTypes,
  type Match,
  type PlayerMaker,
} from '../engine/game.ts';
import { makeRecord, recordText } from '../engine/record.ts';
import { playGame } from '../engine/session.ts';
import { printable, printableLines } from '../engine/words.ts';
import { Lineup } from '../runner/lineup.ts';
import { causeOf } from './files.ts';
import type { LoadedGame } from './gameFile.ts';
import { EXIT, Failure } from './program.ts';
import { runtimeFor, type BotFlags } from './runtime.ts';
import { Terminal } from './terminal.ts';

/** How a game is told and played in words. */
export interface Narrator<T extends GameTypes> {
  /** Tells the step that led to a state, be it a move or the start. */
  tell(state: T['state']): void;
  /** Milliseconds for which the last move stays in view. */
  lingerTime(state: T['state']): number;
  /** Shows a human what they need to choose a move, and gives the prompt. */
  prompt(state: T['state']): string | Promise<string>;
  /** The move that a typed line stands for, or undefined for a command that it has carried out. */
  interpret(line: string, state: T['state']): unknown;
}

/** What a narrator works with. */
export interface Stage<T extends GameTypes> {
  readonly terminal: Terminal;
  readonly start: T['state'];
  /** Notes in the record that a human has had help. */
  readonly markAssisted: () => void;
}

/** The flags that every game's `play` takes. */
export interface PlayFlags extends BotFlags {
  readonly json?: boolean;
  readonly record?: string;
}

/** Plays a game to its end in the terminal. However it ends, the record so far is kept. */
export async function playInTerminal<T extends GameTypes>(
  { game, state: start, folder }: LoadedGame<T>,
  createNarrator: (stage: Stage<T>) => Narrator<T>,
  flags: PlayFlags,
): Promise<void> {
  let match = startMatch(game, start);
  saveRecord(game, match, flags.record);

  const terminal = new Terminal(flags.json === true);
  const narrator = createNarrator({
    terminal,
    start,
    markAssisted: () => (match = { ...match, assisted: true }),
  });
  const lineup = new Lineup(game, runtimeFor(folder, flags));
  terminal.signal.addEventListener('abort', () => lineup.stop());
  const isTold = flags.json !== true || humanSeats(game, start).length > 0;
  const playerFor = (seat: T['seat']): PlayerMaker<T> => {
    const { type } = game.occupant(start, seat);
    if (type !== 'human') return lineup.seat(seat, type);
    return () => ({
      choose() {
        saveRecord(game, match, flags.record);
        return askForMove(game, match.state, narrator, terminal);
      },
    });
  };
  const tell = async (state: T['state']): Promise<void> => {
    match = { ...match, state };
    if (!isTold) return;
    narrator.tell(state);
    const next = game.seatToMove(state);
    const isNpcNext = next !== null && game.occupant(state, next).type !== 'human';
    await terminal.pause(
      narrator.lingerTime(state) + (isNpcNext ? state.settings.thinkingTime : 0),
    );
  };

  await tell(start);
  const { stopped } = await playGame(game, start, {
    playerFor,
    onMove: tell,
    signal: terminal.signal,
  });
  await lineup.finish();
  terminal.close();
  match = { ...match, stopped };

  if (flags.json) console.log(JSON.stringify(makeRecord(game, match)));
  saveRecord(game, match, flags.record);
  if (stopped)
    throw new Failure(`The game stopped: ${printableLines(stopped.reason)}`, EXIT.failed);
  if (game.seatToMove(match.state) !== null) {
    throw new Failure(
      `The game was left unfinished. Its seed was ${printable(start.settings.seed)}.`,
      EXIT.failed,
    );
  }
}

async function askForMove<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  narrator: Narrator<T>,
  terminal: Terminal,
): Promise<T['move']> {
  const prompt = await narrator.prompt(state);
  for (;;) {
    const line = await terminal.ask(prompt);
    if (/^(quit|exit)$/i.test(line)) terminal.close();
    terminal.signal.throwIfAborted();
    const answer = line === '' ? undefined : narrator.interpret(line, state);
    if (answer === undefined) continue;
    const ruling = game.judge(state, answer);
    if ('move' in ruling) return ruling.move;
    terminal.say(terminal.paint('yellow', printable(ruling.refusal)));
  }
}

function saveRecord<T extends GameTypes>(game: Game<T>, match: Match<T>, file?: string): void {
  if (file === undefined) return;
  if (/\.(properties|txt)$/i.test(file)) {
    throw new Failure(
      `${printable(file)}: --record would overwrite a game file. Name a .json file.`,
      EXIT.badInput,
    );
  }
  try {
    writeFileSync(file, recordText(game, match));
  } catch (error) {
    throw new Failure(
      `${printable(file)}: The record cannot be written: ${causeOf(error)}.`,
      EXIT.badInput,
    );
  }
}
