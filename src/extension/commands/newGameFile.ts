import { definitionOf } from '../../engine/games.ts';
import { keysOf } from '../../engine/whichGame.ts';
import { writeAndShow } from '../files/documents.ts';
import { seatKeysOf, type KeyValues } from '../games/family.ts';
import { pickMember } from '../games/index.ts';
import { askWhereToSave, pick, pickSeatCount } from '../window/dialogs.ts';

const TITLE = 'New Game File';

/** "New Game File…": asks for the game, the seats and the length, then writes a commented file. */
export async function newGameFile(): Promise<void> {
  const member = await pickMember(TITLE);
  if (!member) return;
  const { id, lengths } = member;
  const count = await pickSeatCount(TITLE, id);
  const seats = count === undefined ? undefined : await pickSeats(id, count);
  const length = seats && (await pick(TITLE, 'How long a game?', lengths));
  const file =
    length && (await askWhereToSave('my-game.properties', { 'Game file': ['properties'] }));
  if (!length || !file) return;
  await writeAndShow(file, textOf(id, { game: id, ...seats, ...length.values }));
}

async function pickSeats(id: string, count: number): Promise<KeyValues | undefined> {
  const seats: Record<string, string> = {};
  for (const [name, { kind, meaning }] of seatKeysOf(id, count)) {
    // After a human has a seat, the likelier choices are the NPCs.
    const types = Object.values(seats).includes('human')
      ? [...Object.keys(definitionOf(id).game.npcs).reverse(), 'human']
      : kind.words;
    const picked = await pick(
      TITLE,
      meaning,
      types.map((label) => ({ label })),
    );
    if (!picked) return undefined;
    seats[name] = picked.label;
  }
  return seats;
}

/** The chosen keys, then all the others as comments. */
function textOf(id: string, values: KeyValues): string {
  const keys = Object.entries(keysOf(id));
  const chosen = keys
    .filter(([name]) => name in values)
    .map(
      ([name, { meaning, kind }]) =>
        `# ${meaning}\n# It may be ${kind.allowed}.\n${name}=${values[name] ?? ''}`,
    );
  const others = keys
    .filter(([name]) => !(name in values))
    .map(
      ([name, { meaning, kind, byDefault }]) =>
        `# ${meaning}\n# It may be ${kind.allowed}. Default: ${byDefault}.\n#${name}=`,
    );
  return `${[`# A game of ${definitionOf(id).game.title}. Click "Play" above this line.`, ...chosen, ...others].join('\n\n')}\n`;
}
