import * as vscode from 'vscode';
import type { OnProgress } from '../../arena/tournament/progress.ts';
import { wholeNumber } from '../../engine/files/values.ts';
import { definitionOf } from '../../engine/games.ts';

/** For every question. A table that is loading takes the focus, as the walkthrough does, which would close it. */
const STAYS_OPEN = { ignoreFocusOut: true } as const;

let home = vscode.Uri.file('/');

/** Says where new files are first offered in a window that has no folder open. */
export function setHomeFolder(folder: vscode.Uri): void {
  home = folder;
}

/** Asks which of some games something is for. */
export async function pickGame<Choice>(
  title: string,
  choices: readonly Choice[],
  labelOf: (choice: Choice) => string,
): Promise<Choice | undefined> {
  const items = choices.map((choice) => ({ choice, label: labelOf(choice) }));
  return (await pick(title, 'For which game?', items))?.choice;
}

/** Asks how many play, if a game leaves that open. The usual number comes first. */
export async function pickSeatCount(title: string, id: string): Promise<number | undefined> {
  const { seatCounts } = definitionOf(id);
  if (seatCounts.length === 1) return seatCounts[0];
  const items = seatCounts.map((count) => ({ count, label: `${count} players` }));
  return (await pick(title, 'How many play?', items))?.count;
}

/** Asks where to write a new file, starting in the workspace. */
export function askWhereToSave(
  name: string,
  filters: Record<string, string[]>,
): Thenable<vscode.Uri | undefined> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri ?? home;
  return vscode.window.showSaveDialog({ defaultUri: vscode.Uri.joinPath(folder, name), filters });
}

/** Runs some long work under a notification, which has a bar and a Cancel button. */
export function withProgress<Result>(
  title: string,
  work: (signal: AbortSignal, report: OnProgress) => Promise<Result>,
): Thenable<Result> {
  const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
  return vscode.window.withProgress(options, (progress, token) => {
    const cancel = new AbortController();
    token.onCancellationRequested(() => cancel.abort());
    let shown = 0;
    return work(cancel.signal, (share, message) => {
      progress.report({ message, increment: 100 * (share - shown) });
      shown = share;
    });
  });
}

const DOUBLE_CLICK_MS = 700;

/** Makes a command that a double click on its button or row runs once. */
export function oncePerGesture<Argument>(
  run: (argument: Argument) => unknown,
): (argument: Argument) => unknown {
  let last = { argument: undefined as unknown, at: -Infinity };
  return (argument) => {
    const isRepeat = argument === last.argument && Date.now() - last.at < DOUBLE_CLICK_MS;
    last = { argument, at: Date.now() };
    return isRepeat ? undefined : run(argument);
  };
}

/** Asks for a number of games. An empty answer, where that is allowed, gives null. */
export async function askForGames(
  options: Pick<vscode.InputBoxOptions, 'title' | 'prompt'>,
  { usual, most, mayBeEmpty = false }: { usual: number; most: number; mayBeEmpty?: boolean },
): Promise<number | null | undefined> {
  const count = wholeNumber(1, most);
  const read = (text: string): number | null | undefined =>
    mayBeEmpty && text.trim() === '' ? null : count.parse(text);
  const typed = await askForText({
    ...options,
    value: String(usual),
    validateInput: (text) => (read(text) === undefined ? `It must be ${count.allowed}.` : null),
  });
  return typed === undefined ? undefined : read(typed);
}

/** Asks for a line of text. */
export function askForText(options: vscode.InputBoxOptions): Thenable<string | undefined> {
  return vscode.window.showInputBox({ ...STAYS_OPEN, ...options });
}

/** Asks for one of some items. */
export function pick<Item extends vscode.QuickPickItem>(
  title: string,
  placeHolder: string | undefined,
  items: readonly Item[] | Promise<readonly Item[]>,
  options?: Pick<vscode.QuickPickOptions, 'matchOnDescription'>,
): Thenable<Item | undefined> {
  return vscode.window.showQuickPick(items, { ...STAYS_OPEN, ...options, title, placeHolder });
}

/** Asks for any number of some items. */
export function pickMany<Item extends vscode.QuickPickItem>(
  title: string,
  placeHolder: string,
  items: readonly Item[],
): Thenable<Item[] | undefined> {
  const options = { ...STAYS_OPEN, title, placeHolder, canPickMany: true } as const;
  return vscode.window.showQuickPick(items, options);
}

/** A list that is yet to be shown, for a question that has buttons. */
export function newPicker<Item extends vscode.QuickPickItem>(): vscode.QuickPick<Item> {
  return Object.assign(vscode.window.createQuickPick<Item>(), STAYS_OPEN);
}
