import { MAX_FILE_BYTES, refuseUnreadable, type FileAccess } from './files/access.ts';
import type { GameFileContext } from './files/gameFileKind.ts';
import { errorAt, keyName, readKeys, type Given, type KeyTable } from './files/keys.ts';
import {
  andThen,
  error,
  isError,
  MOST_PROBLEMS,
  reading,
  refused,
  warning,
  type Problem,
  type Reading,
} from './files/problem.ts';
import type { Entry } from './files/properties.ts';
import { definitionOf, GAMES } from './games.ts';
import type { GameDefinition } from './play/definition.ts';
import type { Game, GameInPlay, Match } from './play/game.ts';
import { isBotFile, isBotFolder } from './play/playerTypes.ts';
import { readJson, readRecord } from './play/record.ts';
import { entriesOf, gameOfEntries, keyOfEntry, keysOf } from './whichGame.ts';
import { quoted } from './words.ts';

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
    ...withKindredTable(game.id, written, plain.problems),
    ...overriding.problems,
    ...own.problems,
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

/** The games whose records are of one kind with a game's, itself among them. */
function kindredOf(id: string): GameDefinition[] {
  const { extension } = definitionOf(id).game.records;
  return GAMES.filter(({ game }) => game.records.extension === extension);
}

/** Adds to the faults in a file's seating that a kindred game could seat those players, if one could. */
function withKindredTable(
  id: string,
  written: readonly Entry[],
  faults: readonly Problem[],
): Problem[] {
  if (!faults.some(isError)) return [...faults];
  const fitting = kindredOf(id).find(({ game, file }) => {
    const { entries, problems } = file.withOwnKeys(written);
    return ![...problems, ...readKeys(keysOf(game.id), entries).problems].some(isError);
  })?.game;
  const advice = fitting
    ? ` To play ${fitting.title} with these players, write game=${fitting.id}.`
    : '';
  return faults.map((fault) => ({ ...fault, message: fault.message + advice }));
}

/** Takes out the entries that only a kindred game knows, and says of each what to write. */
function withoutKindredKeys(
  id: string,
  all: readonly Entry[],
): { entries: Entry[]; problems: Problem[] } {
  const { game, file } = definitionOf(id);
  const known = (other: Game): number =>
    all.filter((entry) => keyOfEntry(other.id, entry) !== undefined).length;
  // Of the games that share a key, the one that explains most of the file is meant.
  const kindred = kindredOf(id)
    .map((each) => ({ ...each.game, known: known(each.game) }))
    .sort((one, other) => other.known - one.known);
  const problems: Problem[] = [];
  const entries = all.filter((entry) => {
    const owner = kindred.find((other) => keyOfEntry(other.id, entry) !== undefined);
    if (!owner || keyOfEntry(id, entry) !== undefined) return true;
    const advice =
      file.adviceOnKeys?.[keyName(keysOf(owner.id), entry.key) ?? ''] ??
      `Remove it, or add the line game=${owner.id} to play that game.`;
    const message = `The key ${quoted(entry.key)} belongs to ${owner.title}, and has no effect in ${game.title}. ${advice}`;
    if (problems.length <= MOST_PROBLEMS)
      problems.push({ ...warning(message, entry.line), source: entry.flag, part: 'key' });
    return false;
  });
  return { entries, problems };
}

/** An error at the line of each bot whose file is not there. No bot is read or run. */
async function missingBots(table: KeyTable, keys: Given, files: FileAccess): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const [name, given] of Object.entries(keys)) {
    const path = given?.value;
    if (table[name]?.kind.names !== 'player' || typeof path !== 'string') continue;
    if (!isBotFile(path) && !isBotFolder(path)) continue;
    if (await files.exists(path)) continue;
    const from = given?.flag === undefined ? " A bot's path starts from this file's folder." : '';
    const message = `${name} names the bot ${quoted(path, 260)}, but there is no such ${isBotFolder(path) ? 'folder' : 'file'}.${from}`;
    problems.push(errorAt(given, message));
  }
  return problems;
}

/** Reads the text of a record of one of some games. */
export function readRecordFile(
  ids: GameChoice,
  text: string,
  freshSeed: string,
): Reading<GameInPlay & Match> {
  return andThen(readJson(text), (json) => {
    const named = (json as { game?: unknown } | null)?.game;
    const { game } = definitionOf(ids.find((id) => id === named) ?? ids[0]);
    const { value, problems } = readRecord(game, json, freshSeed);
    return { value: value && { ...value, game }, problems };
  });
}
