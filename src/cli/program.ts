import { setImmediate } from 'node:timers/promises';
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { describeProblem, InputError, type Reading } from '../engine/files/problem.ts';
import { either, messageOf, printable } from '../engine/words.ts';

/** The exit statuses. An `InputError` is bad input, and any other error a failure. Neither shows a stack. */
const EXIT = { done: 0, failed: 1, badInput: 2 } as const;

/** The value of a reading, after printing its warnings. An error in it ends the command. */
export function accept<Value>({ value, problems }: Reading<Value>, file: string): Value {
  const report = problems.map((problem) => describeProblem(problem, file)).join('\n');
  if (value === undefined) throw new InputError(report);
  if (report) console.error(report);
  return value;
}

/** A program whose subcommands all take `--json`. */
export function createProgram(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .version(manifest.version)
    .option('--json', 'print one JSON value and nothing else')
    .configureHelp({ showGlobalOptions: true })
    .addHelpText('after', `\nFor a command's own flags, run for example: ${name} play --help`)
    .showHelpAfterError(`Run ${name} --help to see the commands.`)
    .exitOverride();
}

/** Whether a program was run with `--json`. */
export function isJson(program: Command): boolean {
  return program.opts().json === true;
}

/** The items of a flag's list. Double quotes keep a comma in a path. */
export function itemsOf(flag: string): string[] {
  return flag
    .split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/)
    .map((item) => item.trim().replace(/^"(.*)"$/, '$1'));
}

/** The players of `--players`, or none without the flag. `adviceOn` may add to the refusal of a number. */
export function playerList(
  flag: string | undefined,
  counts: readonly number[],
  adviceOn: (count: number) => string = () => '',
): string[] {
  const players = flag === undefined ? undefined : itemsOf(flag);
  if (!players || counts.includes(players.length)) return players ?? [];
  throw new InputError(
    `--players: It needs ${either(counts.toSorted().map(String))} players with commas between them, not ${players.length}.${adviceOn(players.length)}`,
  );
}

/** Runs a program, and gives its exit status. */
export async function runProgram(program: Command, args: readonly string[]): Promise<number> {
  let lostOutput: Error | undefined;
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop listening; that is no fault of the game's.
    if (error.code !== 'EPIPE') lostOutput ??= error;
  });
  const status = await statusOf(program, args);
  // A failed write is reported a moment after it.
  await setImmediate();
  if (!lostOutput) return status;
  console.error(`The output cannot be written: ${lostOutput.message}`);
  return status || EXIT.failed;
}

async function statusOf(program: Command, args: readonly string[]): Promise<number> {
  try {
    await program.parseAsync(args, { from: 'user' });
    return EXIT.done;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
    console.error(messageOf(error));
    return error instanceof InputError ? EXIT.badInput : EXIT.failed;
  }
}

/** Prints settings as JSON, or one a line. */
export function printSettings(settings: object, asJson: boolean): void {
  if (asJson) console.log(JSON.stringify(settings));
  else
    for (const [key, value] of Object.entries(settings) as [string, unknown][]) {
      const items = [value].flat() as (string | number | null)[];
      const text = value === null ? 'not set' : items.map((each) => each ?? 'none').join(', ');
      console.log(`${key.padEnd(13)} ${printable(text)}`);
    }
}

/** A text as one word of a command to paste, or undefined if it cannot be quoted safely. */
export function shellWord(text: string): string | undefined {
  if (printable(text) !== text) return undefined;
  if (process.platform !== 'win32')
    return /^[\w./,-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
  // No way of quoting these characters works in both cmd and PowerShell.
  if (/["“”„%$`!]|\\$/.test(text)) return undefined;
  return /^[\w./\\-]+$/.test(text) ? text : `"${text}"`;
}
