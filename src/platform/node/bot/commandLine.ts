import { dirname, resolve } from 'node:path';
import { botKindOf, wordsOfCommand } from '../../../engine/play/bots.ts';
import type { BotStart } from '../../platform.ts';

/** Windows' installer of Python makes no `python3`. */
const PYTHON = process.platform === 'win32' ? 'python' : 'python3';

/** Python would search a bot's folder first, and a classmate's `random.py` would then break every bot. */
const RUN_PYTHON_FILE = [
  'import sys',
  'sys.path = [each for each in sys.path if each] + [sys.argv.pop()]',
  '__file__ = sys.argv[0] = sys.argv.pop()',
  "exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))",
].join('; ');

/** With these, a Python program that forgets to flush is still heard, and in UTF-8. */
export const PROGRAM_ENVIRONMENT = { PYTHONUNBUFFERED: '1', PYTHONUTF8: '1' } as const;

/** How a program is started. */
export interface CommandLine {
  readonly words: readonly string[];
  /** Milliseconds that are added to its first move. */
  readonly loadTime: number;
  /** What to do when there is no such program. */
  readonly remedy: string;
}

/** The command line of a bot that is no module. */
export function commandLineOf({ type, folder, memory }: BotStart): CommandLine {
  const file = resolve(folder, type);
  const java = (...words: string[]): CommandLine => ({
    // The usual collector starts a thread for each core, in every bot of a class.
    words: ['java', `-Xmx${memory}m`, '-XX:+UseSerialGC', '-Dfile.encoding=UTF-8', ...words],
    loadTime: 20_000,
    remedy: 'Install a Java Development Kit, version 17 or later, and put it on the path.',
  });
  switch (botKindOf(type)) {
    case 'python':
      return {
        words: [PYTHON, '-c', RUN_PYTHON_FILE, file, dirname(file)],
        loadTime: 10_000,
        remedy: 'Install Python 3, and put it on the path.',
      };
    case 'java':
      return java(file);
    case 'jar':
      return java('-jar', file);
    default:
      return {
        words: wordsOfCommand(type),
        loadTime: 20_000,
        remedy: `It is looked for on the path or, if it starts with ./, in ${folder}.`,
      };
  }
}
