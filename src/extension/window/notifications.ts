import * as vscode from 'vscode';
import { describeProblem, isError, type Problem } from '../../engine/files/problem.ts';
import { printable } from '../../engine/words.ts';

const MOST_PROBLEMS_LISTED = 3;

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
  return lastPartOf(file.path);
}

function lastPartOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Shows a file's problems, each with a button that goes to its line. `sources` are the files it names. */
export async function reportProblems(
  file: vscode.Uri,
  problems: readonly Problem[],
  sources: ReadonlyMap<string, vscode.Uri> = new Map(),
): Promise<void> {
  if (problems.length === 0) return;
  const listed = problems.slice(0, MOST_PROBLEMS_LISTED);
  const texts = listed.map((problem) => describeProblem(problem, fileName(file)));
  if (problems.length > listed.length) texts.push(`And ${problems.length - listed.length} more.`);

  const byButton = new Map(
    listed
      .filter(({ line }) => line)
      .map((problem) => [
        `Go to Line ${problem.line ?? 0}${problem.source === undefined ? '' : ` of ${inert(lastPartOf(problem.source))}`}`,
        problem,
      ]),
  );
  const severity = problems.some(isError) ? 'error' : 'warning';
  const problem = byButton.get(
    (await notify(severity, texts.join(' • '), ...byButton.keys())) ?? '',
  );
  if (!problem?.line) return;
  const document = await vscode.workspace.openTextDocument(
    sources.get(problem.source ?? '') ?? file,
  );
  const { range } = document.lineAt(Math.min(problem.line, document.lineCount) - 1);
  await vscode.window.showTextDocument(document, { selection: range });
}
