import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { runInNewContext } from 'node:vm';

/** What Node puts before the stack of a syntax error: FILE:LINE, that line, and a mark under it. */
const SOURCE_EXCERPT = /^(?!evalmachine|node:)(.+):(\d+)\r?\n(.*)\r?\n([ \t]*)(\^*)/;
const LONGEST_EXCERPT = 300;

/** A bot whose exports or answers are not as, or not when, the interface asks. */
export class MisshapenBot extends Error {}

/** What went wrong in a bot, with only the bot's own part of the stack. */
export function describeFault(error: unknown): string {
  if (error instanceof MisshapenBot) return error.message;
  if (!(error instanceof Error)) return `threw ${inspect(error, { maxStringLength: 500 })}`;
  const frames = botsOwnFrames((error.stack ?? '').split('\n'));
  return [
    `threw ${error.name}: ${error.message.slice(0, 2000)}`,
    ...(error instanceof SyntaxError ? placeOfSyntaxError(error) : []),
    ...frames,
  ].join('\n');
}

/** The lines of a stack that are in the bot's code, not Node's or ours, with paths for URLs. */
export function botsOwnFrames(lines: readonly string[]): string[] {
  return lines
    .filter((line) => /^\s+at .*:\d+:\d+\)?$/.test(line))
    .map(withPaths)
    .filter((frame) => !frame.includes(__dirname + sep) && !/[ (](node|<anonymous>):/.test(frame));
}

function withPaths(frame: string): string {
  return frame.replace(/file:\/\/\S+(?=:\d+:\d+)/g, (url) => fileURLToPath(url));
}

function placeOfSyntaxError(error: SyntaxError): string[] {
  try {
    // Node keeps the place in a module to itself until the error is thrown out of a script.
    runInNewContext('throw error', { error });
  } catch {
    // It is the same error, with the excerpt before its stack.
  }
  const excerpt = SOURCE_EXCERPT.exec(error.stack ?? '');
  if (!excerpt) return [];
  const [, file = '', line = '', source = '', indent = '', mark = ''] = excerpt;
  return [
    withPaths(`    at ${file}:${line}:${mark ? indent.length + 1 : 1}`),
    ...[source, indent + mark]
      .map((text) => `    ${text.replaceAll('\t', ' ').slice(0, LONGEST_EXCERPT)}`)
      .filter((text) => text.trim() !== ''),
  ];
}
