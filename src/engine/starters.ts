import { definitionOf } from './games.ts';
import { keysOf } from './whichGame.ts';

/** The languages of the starter bots. */
export const LANGUAGES = [
  { name: 'JavaScript', extension: '.mjs', file: 'my-bot.mjs' },
  { name: 'TypeScript', extension: '.ts', file: 'my-bot.ts' },
  { name: 'Python', extension: '.py', file: 'my_bot.py' },
  { name: 'Java', extension: '.java', file: 'MyBot.java' },
] as const;

export type Language = (typeof LANGUAGES)[number];

const TYPES_FILE = 'whist-and-three-trios.d.ts';

/** What is asked for. */
export interface StarterOrder {
  /** The game's id. */
  readonly game: string;
  readonly language: Language;
  /** The name of the bot's file, with its language's ending. */
  readonly name: string;
}

/** The folder into which a starter goes, and the package from which it comes. */
export interface StarterPlace {
  readPackaged(path: string): Promise<string>;
  exists(name: string): Promise<boolean>;
}

/** A file that is to be written. */
export interface NewFile {
  readonly name: string;
  readonly text: string;
}

/** A new bot, a game file of a name that is free, and the library's types if the bot can use them. */
export async function starterFiles(
  { game, language, name }: StarterOrder,
  place: StarterPlace,
): Promise<[bot: NewFile, gameFile: NewFile, ...types: NewFile[]]> {
  const stem = name.slice(0, -language.extension.length);
  let gameFile = `${stem}.properties`;
  for (let number = 2; await place.exists(gameFile); number++)
    gameFile = `${stem}-${number}.properties`;

  const { command } = definitionOf(game);
  const source = await place.readPackaged(`configs/bots/${command}${language.extension}`);
  // An editor for Java sees all the files of a folder at once, so each needs a class of its own.
  const className = stem.replace(/\W|^(?=\d)/g, '_').replace(/^./, (first) => first.toUpperCase());
  const text = source.replace(
    /^class \w+Bot \{$/m,
    `class ${className.replace(/(Bot)?$/, 'Bot')} {`,
  );
  const seating = { name: gameFile, text: gameFileText(game, name) };
  if (!text.includes("'whist-and-three-trios'")) return [{ name, text }, seating];
  return [
    { name, text: `/// <reference path="./${TYPES_FILE}" />\n${text}` },
    seating,
    { name: TYPES_FILE, text: await place.readPackaged(`dist/${TYPES_FILE}`) },
  ];
}

function gameFileText(id: string, bot: string): string {
  const [, secondSeat] = Object.entries(keysOf(id)).filter(
    ([, key]) => key.kind.names === 'player',
  );
  return [
    `# ${definitionOf(id).game.title} against your bot. Click "Play" above this line.`,
    `game=${id}`,
    `${secondSeat?.[0] ?? ''}=./${bot}`,
    '',
  ].join('\n');
}
