import type { FileAccess } from './files/access.ts';
import { missingBots } from './files/bots.ts';
import { readKeys } from './files/keys.ts';
import { MAX_FILE_BYTES, refuseUnreadable } from './files/limits.ts';
import { error, reading, refused, type Reading } from './files/problem.ts';
import type { Entry } from './files/properties.ts';
import type { GameId } from './game.ts';
import { GAMES, type Position } from './games.ts';
import { readTriosSetup } from './trios/config.ts';
import { startTrios } from './trios/rules.ts';
import { entriesOf, gameOfEntries, isKeyOf, KEYS, WITH_OWN_KEYS } from './whichGame.ts';
import { readWhistSettings } from './whist/config.ts';
import { startWhist } from './whist/rules.ts';

/** What reading a game file takes besides its text. */
export interface GameFileContext {
  readonly files: FileAccess;
  /** The seed to use when the file gives none. */
  readonly freshSeed: string;
  /** Entries that override the file's. */
  readonly flags?: readonly Entry[];
}

type Dealer = (
  entries: readonly Entry[],
  context: GameFileContext,
) => Promise<Reading<Position['state']>>;

const DEALERS: Readonly<Record<GameId, Dealer>> = {
  whist(entries, { freshSeed }) {
    const { value, problems } = readWhistSettings(entries, freshSeed);
    return Promise.resolve({ value: value && startWhist(value), problems });
  },
  async 'three-trios'(entries, { files, freshSeed }) {
    const { value, problems } = await readTriosSetup(entries, files, freshSeed);
    return { value: value && startTrios(value), problems };
  },
};

/** Reads a `.properties` text as one game's file, and deals the game. */
export async function readGameFile(
  id: GameId,
  text: string,
  context: GameFileContext,
): Promise<Reading<Position>> {
  const refusal = refuseUnreadable(text, MAX_FILE_BYTES);
  if (refusal) return refusal;
  const written = entriesOf(text);
  const actual = gameOfEntries(written);
  const plain = WITH_OWN_KEYS[id](written);
  const hasKey = plain.entries.some((entry) => isKeyOf(id, entry));
  if (actual === 'none' && written.length > 0 && !hasKey) {
    const nearMisses = readKeys(KEYS[id], written).problems.filter(({ fixes }) => fixes?.length);
    const refusal = error(
      'This is not a game file: it has none of the keys, such as seed, player0 or grid.',
    );
    return { problems: [refusal, ...nearMisses] };
  }
  if (actual !== id && actual !== 'either' && actual !== 'none') {
    return refused(`This is a ${GAMES[actual].title} file, not a ${GAMES[id].title} file.`);
  }

  const entries = [...plain.entries, ...(context.flags ?? [])];
  const { value: state, problems } = await DEALERS[id](entries, context);
  const missing = await missingBots(KEYS[id], entries, context.files);
  return reading(state && { game: GAMES[id], state }, [...plain.problems, ...problems, ...missing]);
}
