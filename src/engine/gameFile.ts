import { missingBots } from './files/bots.ts';
import type { GameFileContext } from './files/gameFileKind.ts';
import { readKeys } from './files/keys.ts';
import { MAX_FILE_BYTES, refuseUnreadable } from './files/limits.ts';
import { error, reading, refused, type Reading } from './files/problem.ts';
import type { Entry } from './files/properties.ts';
import { definitionOf } from './games.ts';
import type { GameInPlay } from './play/game.ts';
import { entriesOf, gameOfEntries, keyOfEntry, keysOf } from './whichGame.ts';
import { withoutKindredKeys } from './kindredKeys.ts';

/** The games that a command plays. The first is meant where a file does not tell. */
export type GameChoice = readonly [string, ...string[]];

/** Reads a `.properties` text as the file of one of some games, and deals it. `flags` override it. */
export async function readGameFile(
  ids: GameChoice,
  text: string,
  { flags = [], ...context }: GameFileContext & { readonly flags?: readonly Entry[] },
): Promise<Reading<GameInPlay>> {
  const refusal = refuseUnreadable(text, MAX_FILE_BYTES);
  if (refusal) return refusal;
  const written = entriesOf(text);
  const told = gameOfEntries(written);
  const { game, file } = definitionOf(gameMeant(ids, written, flags));
  const keys = keysOf(game.id);
  const plain = file.withOwnKeys(written);
  const overriding = file.withOwnKeys(flags);
  const own = withoutKindredKeys(game.id, [...plain.entries, ...overriding.entries]);
  const hasKey =
    own.problems.length > 0 ||
    plain.entries.some((entry) => keyOfEntry(game.id, entry) !== undefined);
  if (told === 'none' && written.length > 0 && !hasKey) {
    const nearMisses = readKeys(keys, written).problems.filter(({ fixes }) => fixes?.length);
    const refusal = error(
      'This is not a game file: it has none of the keys, such as seed, player0 or grid.',
    );
    return { problems: [refusal, ...nearMisses] };
  }
  if (![...ids, 'any', 'none'].includes(told))
    return refused(`This is a ${definitionOf(told).game.title} file, not a ${game.title} file.`);

  const { given, problems } = readKeys(keys, own.entries);
  const dealt = await file.deal(given, context);
  const missing = await missingBots(keys, given, context.files);
  const all = [
    ...[plain, overriding, own].flatMap((each) => each.problems),
    ...problems,
    ...dealt.problems,
    ...missing,
  ];
  return reading(dealt.value && { game, state: dealt.value }, all);
}

/** Which of some games a file is for. A flag may name it too. */
export function gameMeant(
  ids: GameChoice,
  written: readonly Entry[],
  flags: readonly Entry[],
): string {
  const told = gameOfEntries([
    ...written,
    ...flags.filter((entry) => keyOfEntry(ids[0], entry) === 'game'),
  ]);
  return ids.includes(told) ? told : ids[0];
}
