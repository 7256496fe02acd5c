import type { FileAccess } from './files/access.ts';
import { missingBots } from './files/bots.ts';
import { keyName, SHARED_KEYS, type KeyTable } from './files/keys.ts';
import { MAX_FILE_BYTES, refuseUnreadable } from './files/limits.ts';
import { reading, refused, type Reading } from './files/problem.ts';
import { readProperties, type Entry } from './files/properties.ts';
import type { GameId } from './game.ts';
import { GAMES, type Position } from './games.ts';
import { readTriosSetup } from './trios/config.ts';
import { TRIOS_KEYS } from './trios/keys.ts';
import { startTrios } from './trios/rules.ts';
import { readWhistSettings } from './whist/config.ts';
import { WHIST_KEYS } from './whist/keys.ts';
import { startWhist } from './whist/rules.ts';

const SURE_TRIOS_KEYS = ['grid', 'cards', 'red', 'blue'];

/** What reading a game file takes besides its text. */
export interface GameFileContext {
  readonly files: FileAccess;
  /** The seed to use when the file gives none. */
  readonly freshSeed: string;
  /** Entries that override the file's. */
  readonly flags?: readonly Entry[];
}

interface Reader {
  readonly keys: KeyTable;
  readonly deal: (
    entries: readonly Entry[],
    context: GameFileContext,
  ) => Promise<Reading<Position['state']>>;
}

const READERS: Readonly<Record<GameId, Reader>> = {
  whist: {
    keys: WHIST_KEYS,
    deal(entries, { freshSeed }) {
      const { value, problems } = readWhistSettings(entries, freshSeed);
      return Promise.resolve({ value: value && startWhist(value), problems });
    },
  },
  'three-trios': {
    keys: TRIOS_KEYS,
    async deal(entries, { files, freshSeed }) {
      const { value, problems } = await readTriosSetup(entries, files, freshSeed);
      return { value: value && startTrios(value), problems };
    },
  },
};

/** The game that a `.properties` text is for: `either` when it has shared keys only. */
export function gameOf(text: string): GameId | 'either' | 'none' {
  const entries = readProperties(text);
  const namesIn = (table: KeyTable): string[] =>
    entries.flatMap(({ key }) => keyName(table, key) ?? []);
  const isOwn = (name: string): boolean => !(name in SHARED_KEYS);

  const declared = entries.findLast(({ key }) => keyName(SHARED_KEYS, key) === 'game');
  const game = declared && SHARED_KEYS.game.kind.parse(declared.value);
  if (game) return game;
  if (namesIn(TRIOS_KEYS).some((name) => SURE_TRIOS_KEYS.includes(name))) return 'three-trios';
  if (namesIn(WHIST_KEYS).some(isOwn)) return 'whist';
  if (namesIn(TRIOS_KEYS).some(isOwn)) return 'three-trios';
  return namesIn(SHARED_KEYS).length > 0 ? 'either' : 'none';
}

/** Reads a `.properties` text as one game's file, and deals the game. */
export async function readGameFile(
  id: GameId,
  text: string,
  context: GameFileContext,
): Promise<Reading<Position>> {
  const refusal = refuseUnreadable(text, MAX_FILE_BYTES);
  if (refusal) return refusal;
  const written = readProperties(text);
  const actual = gameOf(text);
  if (actual === 'none' && written.length > 0) {
    return refused(
      'This is not a game file: it has none of the keys, such as seed, player0 or grid.',
    );
  }
  if (actual !== id && actual !== 'either' && actual !== 'none') {
    return refused(`This is a ${GAMES[actual].title} file, not a ${GAMES[id].title} file.`);
  }

  const entries = [...written, ...(context.flags ?? [])];
  const { keys, deal } = READERS[id];
  const { value: state, problems } = await deal(entries, context);
  const missing = await missingBots(keys, entries, context.files);
  return reading(state && { game: GAMES[id], state }, [...problems, ...missing]);
}
