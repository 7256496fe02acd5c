import * as vscode from 'vscode';
import type { GameStore, Listed } from '../../store/store.ts';
import { List } from './list.ts';
import { gameRows, puzzleRows, ratingRows } from './rows.ts';

/** Fills the views in the Activity Bar, and keeps them up to date. The Play view is in `package.json`. */
export function registerHome(
  store: Pick<GameStore, 'list' | 'puzzles'>,
  onChange: vscode.Event<void>,
): vscode.Disposable {
  let listing: Promise<Listed[]> | undefined;
  const saves = (): Promise<Listed[]> => (listing ??= store.list());
  const lists = [
    new List('whist.home.puzzles', () => puzzleRows(store.puzzles)),
    new List('whist.home.games', async () => gameRows(await saves())),
    new List('whist.home.ratings', async () => ratingRows(await saves())),
  ];
  const listener = onChange(() => {
    listing = undefined;
    for (const list of lists) list.refresh();
  });
  return vscode.Disposable.from(listener, ...lists);
}
