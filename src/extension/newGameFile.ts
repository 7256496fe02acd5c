import * as vscode from 'vscode';
import type { GameId } from '../engine/game.ts';
import { GAMES } from '../engine/games.ts';
import { BUNDLED_GRIDS } from '../engine/trios/settings.ts';
import { KEYS } from '../engine/whichGame.ts';
import { askWhereToSave, pickGame, STAYS_OPEN } from './dialogs.ts';
import { writeAndShow } from './documents.ts';

const TITLE = 'New Game File';

type Values = Readonly<Record<string, string | number>>;
type Length = vscode.QuickPickItem & { readonly values: Values };

const LENGTHS: Readonly<Record<GameId, readonly Length[]>> = {
  whist: [
    {
      label: 'Standard',
      description: '13 cards, first to 20',
      values: { nbStartCards: 13, winningScore: 20 },
    },
    {
      label: 'Short',
      description: '13 cards, first to 7',
      values: { nbStartCards: 13, winningScore: 7 },
    },
    {
      label: 'Quick',
      description: '4 cards, first to 6',
      values: { nbStartCards: 4, winningScore: 6 },
    },
  ],
  'three-trios': Object.entries(BUNDLED_GRIDS).map(([grid, description]) => ({
    label: grid,
    description,
    values: { grid },
  })),
};

/** "New Game File…": asks for the game, the seats and the length, then writes a commented file. */
export async function newGameFile(): Promise<void> {
  const id = await pickGame(TITLE);
  const seats = id && (await pickSeats(id));
  const length =
    id &&
    seats &&
    (await vscode.window.showQuickPick(LENGTHS[id], {
      ...STAYS_OPEN,
      title: TITLE,
      placeHolder: 'How long a game?',
    }));
  const file =
    length && (await askWhereToSave('my-game.properties', { 'Game file': ['properties'] }));
  if (!id || !length || !file) return;
  await writeAndShow(file, textOf(id, { game: id, ...seats, ...length.values }));
}

async function pickSeats(id: GameId): Promise<Values | undefined> {
  const seats: Record<string, string> = {};
  for (const [name, { kind, meaning }] of Object.entries(KEYS[id])) {
    if (kind.names !== 'player') continue;
    // After a human has a seat, the likelier choices are the NPCs.
    const types = Object.values(seats).includes('human')
      ? [...Object.keys(GAMES[id].npcs).reverse(), 'human']
      : kind.words;
    const picked = await vscode.window.showQuickPick(types, {
      ...STAYS_OPEN,
      title: TITLE,
      placeHolder: meaning,
    });
    if (picked === undefined) return undefined;
    seats[name] = picked;
  }
  return seats;
}

/** The chosen keys, then all the others as comments. */
function textOf(id: GameId, values: Values): string {
  const keys = Object.entries(KEYS[id]);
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
  return `${[`# A game of ${GAMES[id].title}. Click "Play" above this line.`, ...chosen, ...others].join('\n\n')}\n`;
}
