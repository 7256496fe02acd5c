import {
  humanSeats,
  startMatch,
  type Game,
  type GameTypes,
  type PlayerMaker,
} from '../engine/play/game.ts';
import { makeRecord } from '../engine/play/record.ts';
import { playGame } from '../engine/play/session.ts';
import { printable, printableLines } from '../engine/words.ts';
import { Lineup } from '../runner/lineup.ts';
import type { LoadedGame } from './gameFile.ts';
import { EXIT, Failure } from './program.ts';
import { claimRecordFile } from './recordFile.ts';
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
  readonly game: Game<T>;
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
  const keepRecord =
    flags.record === undefined ? undefined : await claimRecordFile(game, flags.record);
  keepRecord?.(match);

  const terminal = new Terminal(flags.json === true);
  const narrator = createNarrator({
    terminal,
    game,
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
        keepRecord?.(match);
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

  try {
    await tell(start);
    const { stopped } = await playGame(game, start, {
      playerFor,
      onMove: tell,
      signal: terminal.signal,
    });
    match = { ...match, stopped };
    await lineup.finish();
    if (flags.json) console.log(JSON.stringify(makeRecord(game, match)));
  } finally {
    terminal.close();
    if (keepRecord?.(match) === false)
      console.error('No move was made, so the earlier record was left in its file.');
  }

  const { stopped } = match;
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
