import { isBotFile } from '../play/bots.ts';
import { quoted } from '../words.ts';
import type { FileAccess } from './access.ts';
import type { Given, KeyTable } from './keys.ts';
import { error, type Problem } from './problem.ts';

/** An error at the line of each bot whose file is not there. No bot is read or run. */
export async function missingBots(
  table: KeyTable,
  keys: Given,
  files: FileAccess,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const [name, given] of Object.entries(keys)) {
    const path = given?.value;
    if (table[name]?.kind.names !== 'player' || typeof path !== 'string' || !isBotFile(path))
      continue;
    if (await files.exists(path)) continue;
    const from = given?.flag === undefined ? " A bot's path starts from this file's folder." : '';
    problems.push({
      ...error(
        `${name} names the bot ${quoted(path, 260)}, but there is no such file.${from}`,
        given?.line,
      ),
      source: given?.flag,
    });
  }
  return problems;
}
