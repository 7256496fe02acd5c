import * as vscode from 'vscode';
import { humanSeats } from '../../engine/game.ts';
import type { Position } from '../../engine/games.ts';
import { EditorFiles } from '../fileAccess.ts';
import { inert } from '../notifications.ts';
import { NO_SEED, readEvidentGame } from './gameDocument.ts';

const PLAY_COMMANDS = { whist: 'whist.play', 'three-trios': 'threeTrios.play' } as const;
const LONGEST_PART = 30;

/** "Play" with a summary of the game, and "Run Arena" where no seat is human, over a sound file's first line. */
export async function lensesOf(
  extensionUri: vscode.Uri,
  document: vscode.TextDocument,
): Promise<vscode.CodeLens[]> {
  const files = new EditorFiles(extensionUri, document.uri);
  const position = (await readEvidentGame(document.getText(), files))?.value;
  if (!position) return [];
  const lens = (title: string, command: string): vscode.CodeLens =>
    new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), {
      title,
      command,
      arguments: [document.uri],
    });
  const hasHuman = humanSeats(position.game, position.state).length > 0;
  return [
    lens(`$(play) Play: ${inert(summaryOf(position))}`, PLAY_COMMANDS[position.game.id]),
    ...(hasHuman ? [] : [lens('Run Arena', 'whist.arena')]),
  ];
}

function summaryOf({ game, state }: Position): string {
  const short = (text: string): string =>
    text.length > LONGEST_PART ? `${text.slice(0, LONGEST_PART)}…` : text;
  const isAlone = humanSeats(game, state).length === 1;
  const players = game.seats
    .map((seat) => game.occupant(state, seat).type)
    .map((type) => (isAlone && type === 'human' ? 'You' : short(type)));
  const { seed } = state.settings;
  return [
    players.join(', '),
    game.terms(state),
    seed === NO_SEED ? 'a fresh seed' : `seed ${short(seed)}`,
  ].join(' · ');
}
