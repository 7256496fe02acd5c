import { posix } from 'node:path';
import * as vscode from 'vscode';
import { describeProblem, isError, type Problem } from '../engine/files/problem.ts';
import { printable } from '../engine/words.ts';

const MOST_PROBLEMS_LISTED = 5;

const SHOW = {
  info: 'showInformationMessage',
  warning: 'showWarningMessage',
  error: 'showErrorMessage',
} as const;

/**
 * Text that VS Code shows as it is. Notifications render `[x](command:…)` as a link, and pick lists
 * render `$(zap)` as an icon; a zero-width space before the bracket breaks both.
 */
export function inert(text: string): string {
  return printable(text).replace(/([\]$])\(/g, '$1\u200b(');
}

/** Shows a notification, and resolves to the button that was pressed, if one ever is. */
export function notify(
  severity: keyof typeof SHOW,
  message: string,
  ...buttons: string[]
): Thenable<string | undefined> {
  return vscode.window[SHOW[severity]](inert(message), ...buttons);
}

/** The last part of a file's address. */
export function fileName(file: vscode.Uri): string {
  return posix.basename(file.path);
}

/** Shows a file's problems, if it has any, with a button that goes to the first. */
export async function reportProblems(
  file: vscode.Uri,
  problems: readonly Problem[],
): Promise<void> {
  const [first] = problems;
  if (!first) return;
  const listed = problems
    .slice(0, MOST_PROBLEMS_LISTED)
    .map((each) => describeProblem(each, fileName(file)));
  if (problems.length > listed.length) listed.push(`And ${problems.length - listed.length} more.`);

  const buttons = first.line === undefined ? [] : [`Go to Line ${first.line}`];
  const pressed = await notify(isError(first) ? 'error' : 'warning', listed.join(' '), ...buttons);
  if (pressed === undefined || first.line === undefined) return;
  const document = await vscode.workspace.openTextDocument(file);
  const { range } = document.lineAt(Math.min(first.line, document.lineCount) - 1);
  await vscode.window.showTextDocument(document, { selection: range });
}
