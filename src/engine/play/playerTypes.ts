import { capitalised } from '../words.ts';

/** The types of player that every game has, from a beginner's first win to `expert`. */
export const LEVELS = ['level1', 'level2', 'level3', 'level4', 'level5'] as const;

export type Level = (typeof LEVELS)[number];

/** A rating on the Elo scale for each of `LEVELS`, in that order. */
export type LevelRatings = readonly [number, number, number, number, number];

/** Whether a type of player is one of the levels. */
export function isLevel(type: string): type is Level {
  return LEVELS.some((level) => level === type);
}

/** "Level 3". */
export function levelName(level: Level): string {
  return `Level ${LEVELS.indexOf(level) + 1}`;
}

/** What a computer player is, in plain words: "Level 3", "Expert", or a bot's file as it is written. */
export function typeName(type: string): string {
  if (isLevel(type)) return levelName(type);
  return isBot(type) ? type : capitalised(type);
}

/** What starts a type of player that is a command line. */
const RUN = /^run:/i;

/** The kinds of file that can be a bot, by how their names end. */
const FILE_KINDS = {
  module: /\.([cm]?js|m?ts)$/i,
  python: /\.py$/i,
  java: /\.java$/i,
  jar: /\.jar$/i,
  submission: /[\\/]$|\.zip$/i,
} as const;

/** A module is imported, and a submission holds a bot of another kind. The others are programs, which speak JSON lines. */
type BotKind = keyof typeof FILE_KINDS | 'command';

/** What kind of user's bot a type of player is, if it is one. */
export function botKindOf(type: string): BotKind | undefined {
  if (isCommand(type)) return 'command';
  return (Object.keys(FILE_KINDS) as (keyof typeof FILE_KINDS)[]).find((kind) =>
    FILE_KINDS[kind].test(type),
  );
}

/** Whether a type of player is a user's bot. */
export function isBot(type: string): boolean {
  return botKindOf(type) !== undefined;
}

/** Whether a type of player is `run:COMMAND ARGUMENTS`. */
export function isCommand(type: string): boolean {
  return RUN.test(type);
}

/** Whether a type of player is the path of a bot's file. */
export function isBotFile(type: string): boolean {
  return ![undefined, 'command', 'submission'].includes(botKindOf(type));
}

/** Whether a type of player is the path of a bot's folder, which ends in a slash. */
export function isBotFolder(type: string): boolean {
  return !isCommand(type) && /[\\/]$/.test(type);
}

/** The program and the arguments of a command. Only double quotes mean anything: they keep blanks. */
export function wordsOfCommand(type: string): string[] {
  const words = type.replace(RUN, '').match(/(?:[^\s"]|"[^"]*")+/g) ?? [];
  return words.map((word) => word.replaceAll('"', ''));
}

/** What is wrong with a command as it is written, if anything. */
export function faultInCommand(type: string): string | undefined {
  if (type.split('"').length % 2 === 0) return 'A double quote is not closed.';
  return wordsOfCommand(type)[0] ? undefined : 'After run: must come a command.';
}

/** The word that best names a bot: its file's name, without the folders and the ending. */
export function stemOfBot(type: string): string {
  const words = isCommand(type) ? wordsOfCommand(type) : [type];
  return (words.find(isBotFile) ?? words[0] ?? '').replace(/^.*[\\/](?!$)|(\.\w+|[\\/])$/g, '');
}

/** Whether a type of player is a person: a `human` at this screen, or a `guest` in a browser. */
export function isPerson(type: string): boolean {
  return type === 'human' || type === 'guest';
}
