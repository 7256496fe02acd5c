import * as vscode from 'vscode';
import type { Problem } from '../../engine/files/problem.ts';
import { rangesIn } from './gameDocument.ts';

/** A problem, and its mark in a game file. */
export interface Finding {
  readonly problem: Problem;
  readonly diagnostic: vscode.Diagnostic;
}

/** The ways to mend a problem by a change to its line. */
export function fixesFor(
  document: vscode.TextDocument,
  { problem, diagnostic }: Finding,
): vscode.CodeAction[] {
  const { line } = diagnostic.range.start;
  // An entry that goes on over several lines cannot be mended by a change to its first.
  if (
    problem.line === undefined ||
    problem.source !== undefined ||
    document.lineAt(line).text.endsWith('\\')
  )
    return [];
  const fix = (title: string, range: vscode.Range, text: string): vscode.CodeAction => {
    const edit = new vscode.WorkspaceEdit();
    edit.replace(document.uri, range, text);
    return Object.assign(new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix), {
      edit,
      diagnostics: [diagnostic],
    });
  };
  const { key, value } = rangesIn(document, line);
  const separator = problem.part !== 'key' && key.end.isEqual(value.start) ? '=' : '';
  return [
    ...(problem.fixes ?? []).map((text) =>
      fix(`Change to ${text}`, problem.part === 'key' ? key : value, separator + text),
    ),
    fix('Comment out this line', new vscode.Range(key.start, key.start), '# '),
  ];
}
