import { printable } from '../engine/words.ts';

/** A text as one word of a command to paste, or undefined if it cannot be quoted safely. */
export function shellWord(text: string): string | undefined {
  if (printable(text) !== text) return undefined;
  if (process.platform !== 'win32')
    return /^[\w./,-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
  // No way of quoting these characters works in both cmd and PowerShell.
  if (/["“”„%$`!]|\\$/.test(text)) return undefined;
  return /^[\w./\\-]+$/.test(text) ? text : `"${text}"`;
}
