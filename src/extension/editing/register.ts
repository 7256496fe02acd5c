import * as vscode from 'vscode';
import { completionsAt } from './completion.ts';
import { Diagnostics } from './diagnostics.ts';
import { hoverAt } from './hover.ts';
import { lensesOf } from './lens.ts';

// By name rather than by language, which a Java extension changes.
const GAME_FILES: vscode.DocumentSelector = {
  pattern: '**/*.[pP][rR][oO][pP][eE][rR][tT][iI][eE][sS]',
};

/** Helps to write game files. It says nothing in a `.properties` file that is not evidently one. */
export function registerEditing(extensionUri: vscode.Uri): vscode.Disposable {
  const diagnostics = new Diagnostics(extensionUri, GAME_FILES);
  return vscode.Disposable.from(
    diagnostics,
    vscode.languages.registerCodeActionsProvider(GAME_FILES, diagnostics, {
      providedCodeActionKinds: [vscode.CodeActionKind.QuickFix],
    }),
    vscode.languages.registerCompletionItemProvider(
      GAME_FILES,
      { provideCompletionItems: (document, at) => completionsAt(extensionUri, document, at) },
      '=',
      '/',
      '\\',
    ),
    vscode.languages.registerHoverProvider(GAME_FILES, { provideHover: hoverAt }),
    vscode.languages.registerCodeLensProvider(GAME_FILES, {
      onDidChangeCodeLenses: diagnostics.onDidCheck,
      provideCodeLenses: (document) => lensesOf(extensionUri, document),
    }),
  );
}
