import * as vscode from 'vscode';
import { PUZZLE_GAMES } from '../../engine/puzzleSeeds.ts';
import type { PuzzleProgress } from '../../store/puzzles.ts';
import { describeStep } from '../../table/puzzles/proven.ts';
import type { PuzzlePanel } from '../panels/puzzles.ts';
import { pickGame, STAYS_OPEN } from '../window/dialogs.ts';

const TITLE = 'Puzzles';

/** "Puzzles…": a game's puzzles at the difficulty reached, or those of a seed. */
export async function choosePuzzles(panel: PuzzlePanel, progress: PuzzleProgress): Promise<void> {
  const games = await Promise.all(
    PUZZLE_GAMES.map(async ({ game: { id, title } }) => ({
      game: id,
      label: title,
      description: describeStep(await progress.stepIn(id)),
    })),
  );
  const seeded = { game: null, label: 'From a seed…', description: 'The same for everyone' };
  const choice = await vscode.window.showQuickPick([...games, seeded], {
    ...STAYS_OPEN,
    title: TITLE,
    placeHolder: 'Of which game?',
  });
  if (!choice) return;
  await (choice.game === null
    ? puzzlesOfSeed(panel)
    : panel.show({ kind: 'ladder', game: choice.game }));
}

async function puzzlesOfSeed(panel: PuzzlePanel): Promise<void> {
  const seed = await vscode.window.showInputBox({
    ...STAYS_OPEN,
    title: TITLE,
    prompt: 'Any word or number starts a series. The seed above a puzzle sets that one again.',
    validateInput: (text) => (text.trim() === '' ? 'Type a word or a number.' : undefined),
  });
  if (seed === undefined) return;
  const chosen = await pickGame(TITLE, PUZZLE_GAMES, ({ game }) => game.title);
  if (chosen) await panel.show({ kind: 'series', game: chosen.game.id, seed });
}
