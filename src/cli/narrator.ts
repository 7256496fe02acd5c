import { undoRequestOf, type Game } from '../engine/play/game.ts';
import type { GameSeat, GameState, GameTypes } from '../engine/play/rules.ts';
import { printable, whose } from '../engine/words.ts';
import type { Terminal } from './terminal.ts';

type State = GameState;

/** Something to type at the prompt, and what it does. */
export type Usage = readonly [typed: string, effect: string];

/** How a game is told and played in words. */
export interface Narrator<T extends GameTypes = GameTypes> {
  /** How moves are typed, and the game's own commands. */
  readonly usage: readonly Usage[];
  /** Tells the step that led to a state, be it a move or the start. */
  tell(state: T['state']): void;
  /** Tells how things stand to someone who has not followed the play. It shows no hidden hand. */
  tellPosition(state: T['state']): void;
  /** Tells the last trick or move again. */
  tellLast(state: T['state']): void;
  /** Tells what the game's `advise` gave. */
  tellAdvice(advice: unknown, state: T['state']): void;
  /** Milliseconds for which the last move stays in view. */
  lingerTime(state: T['state']): number;
  /** The move to make for a human without asking, if there is nothing to think about. */
  forcedMove?(state: T['state']): unknown;
  /** Shows a human what they need to choose a move, and gives the prompt. */
  prompt(state: T['state']): string | Promise<string>;
  /** The move that a typed line stands for, or undefined for a command that it has carried out. */
  interpret(line: string, state: T['state']): unknown;
}

/** What a narrator works with. */
export interface TerminalGame<T extends GameTypes = GameTypes> {
  readonly terminal: Terminal;
  readonly game: Game<T>;
  readonly start: T['state'];
  /** Notes in the record that a human has had help. */
  readonly markAssisted: () => void;
}

const COMMANDS: readonly Usage[] = [
  ['hint', 'suggests a move, and marks the game as assisted'],
  ['undo', 'takes back your last move and the replies, and marks the game as assisted'],
  ['last', 'shows what was played last'],
  ['help', 'shows this list'],
  ['quit', 'leaves the game'],
];

/** What a human's turn needs besides the stage. */
interface Prompter extends TerminalGame {
  readonly narrator: Narrator;
  readonly advise: (state: State) => Promise<unknown>;
}

/** Talks with the human to move, until they choose a move or an earlier state to go back to. */
export async function takeTurn(
  prompter: Prompter,
  state: State,
): Promise<{ move: unknown } | { backTo: State }> {
  const { game, narrator, terminal } = prompter;
  const forced = narrator.forcedMove?.(state);
  if (forced !== undefined) return { move: forced };
  let prompt = await narrator.prompt(state);
  for (;;) {
    const line = await terminal.ask(prompt);
    if (/^(quit|exit)$/i.test(line)) terminal.close();
    terminal.signal.throwIfAborted();
    if (/^(help|\?)$/i.test(line)) tellUsage(prompter);
    else if (/^last$/i.test(line)) narrator.tellLast(state);
    else if (/^hint$/i.test(line)) {
      const advice = await prompter.advise(state);
      prompter.markAssisted();
      narrator.tellAdvice(advice, state);
    } else if (/^undo$/i.test(line)) {
      const backTo = await agreedUndo(prompter, state);
      if (backTo) return { backTo };
      prompt = await narrator.prompt(state);
    } else {
      const answer = line === '' ? undefined : narrator.interpret(line, state);
      if (answer === undefined) continue;
      const ruling = game.judge(state, answer);
      if ('move' in ruling) return ruling;
      terminal.say(terminal.paint('yellow', printable(ruling.refusal)));
    }
  }
}

function tellUsage({ narrator, terminal }: Prompter): void {
  const usage = [...narrator.usage, ...COMMANDS];
  const width = Math.max(...usage.map(([typed]) => typed.length));
  for (const [typed, effect] of usage) terminal.say(`  ${typed.padEnd(width)}   ${effect}`);
}

/** The state before the mover's last move, if there is one and every other human agrees. */
async function agreedUndo(
  { game, narrator, terminal }: Prompter,
  state: State,
): Promise<State | undefined> {
  const mover = game.seatToMove(state) as GameSeat;
  const nameAt = (seat: GameSeat): string => printable(game.occupant(state, seat).name);
  let request = undoRequestOf(game, state, [mover]);
  // A forced move would only be made again.
  while (request && narrator.forcedMove?.(request.to) !== undefined)
    request = undoRequestOf(game, request.to, [mover]);
  if (!request) {
    terminal.say('You have no move to take back.');
    return undefined;
  }
  const others = request.waitingFor;
  // The others come to the screen to answer, where the mover's hand is on show.
  if (others.length > 0 && terminal.isInteractive && !game.setup.hasOpenHands) terminal.clear();
  for (const seat of others) {
    const question = `${whose(nameAt(mover))} last move is to be taken back. ${nameAt(seat)}, do you agree? (y/n) `;
    if (/^y(es)?$/i.test(await terminal.ask(question))) continue;
    terminal.say('The move stands.');
    return undefined;
  }
  return request.to;
}
