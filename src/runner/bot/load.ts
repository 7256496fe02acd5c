import { spawnSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import type { Player, PlayerTypes } from '../../engine/player.ts';

/** A bot whose exports or answers are not as the interface asks. */
export class MisshapenBot extends Error {}

/** Imports a bot's module and makes a player with it. */
export async function createBot(file: string, place: unknown): Promise<Player<PlayerTypes>> {
  const module = (await import(pathToFileURL(file).href)) as { default?: unknown };
  if (typeof module.default !== 'function') {
    throw new MisshapenBot(
      'must have a function as its default export: export default function createPlayer.',
    );
  }
  const player = await (
    module.default as (place: unknown) => Promise<Partial<Player<PlayerTypes>> | undefined>
  )(place);
  if (typeof player?.choose !== 'function') {
    throw new MisshapenBot('must return an object with a choose function from createPlayer.');
  }
  return player as Player<PlayerTypes>;
}

/** What went wrong in a bot, with only the bot's own part of the stack. */
export function describeFault(error: unknown, file: string): string {
  if (error instanceof MisshapenBot) return error.message;
  if (!(error instanceof Error)) return `threw ${inspect(error, { maxStringLength: 500 })}`;
  const frames = (error.stack ?? '')
    .split('\n')
    .filter((line) => /^\s+at /.test(line) && isBotsOwn(line));
  const place =
    frames.length === 0 && error instanceof SyntaxError ? placeOfSyntaxError(file) : frames;
  return [`threw ${error.name}: ${error.message.slice(0, 2000)}`, ...place].join('\n');
}

/** Whether a stack frame is in the bot's code rather than in Node's or ours. */
export function isBotsOwn(frame: string): boolean {
  const ours = [__filename, pathToFileURL(__filename).href, 'node:'];
  return /:\d+:\d+\)?$/.test(frame) && !ours.some((place) => frame.includes(place));
}

/** `import` gives a syntax error no place, but `node --check` prints it, with the line. */
function placeOfSyntaxError(file: string): string[] {
  const { stderr } = spawnSync(process.execPath, ['--check', file], { encoding: 'utf8' });
  return stderr
    .split('\n')
    .slice(0, 3)
    .filter(Boolean)
    .map((line) => `    ${line.slice(0, 300)}`);
}
