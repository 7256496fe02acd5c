import * as vscode from 'vscode';
import { describeProblem, isError, type Problem } from '../../engine/files/problem.ts';
import { rangesIn, readGameDocument } from './gameDocument.ts';

const TYPING_PAUSE_MS = 200;

interface Finding {
  readonly problem: Problem;
  readonly diagnostic: vscode.Diagnostic;
}

/** Marks the problems in open game files as they are typed, and offers to fix them. */
export class Diagnostics implements vscode.CodeActionProvider, vscode.Disposable {
  readonly #extensionUri: vscode.Uri;
  readonly #selector: vscode.DocumentSelector;
  readonly #collection = vscode.languages.createDiagnosticCollection('whist');
  readonly #findings = new WeakMap<vscode.TextDocument, { version: number; findings: Finding[] }>();
  readonly #subscriptions: vscode.Disposable;
  #timer: NodeJS.Timeout | undefined;

  constructor(extensionUri: vscode.Uri, selector: vscode.DocumentSelector) {
    this.#extensionUri = extensionUri;
    this.#selector = selector;
    const { workspace } = vscode;
    const checkSoon = (): void => this.#checkSoon();
    this.#subscriptions = vscode.Disposable.from(
      this.#collection,
      workspace.onDidOpenTextDocument(checkSoon),
      workspace.onDidChangeTextDocument(({ document }) => this.#isWatched(document) && checkSoon()),
      // A game file's problems may lie in a grid, a deck or a bot that it names.
      workspace.onDidSaveTextDocument(checkSoon),
      workspace.onDidCreateFiles(checkSoon),
      workspace.onDidDeleteFiles(checkSoon),
      workspace.onDidRenameFiles(checkSoon),
      workspace.onDidCloseTextDocument(({ uri }) => this.#collection.delete(uri)),
    );
    checkSoon();
  }

  provideCodeActions(document: vscode.TextDocument, range: vscode.Range): vscode.CodeAction[] {
    const { version, findings = [] } = this.#findings.get(document) ?? {};
    if (version !== document.version) return [];
    return findings
      .filter(
        ({ diagnostic }) =>
          diagnostic.range.start.line >= range.start.line &&
          diagnostic.range.start.line <= range.end.line,
      )
      .flatMap((finding) => fixesFor(document, finding));
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#subscriptions.dispose();
  }

  #isWatched(document: vscode.TextDocument): boolean {
    return vscode.languages.match(this.#selector, document) > 0 && document.uri.scheme !== 'git';
  }

  #checkSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      for (const document of vscode.workspace.textDocuments)
        if (this.#isWatched(document)) void this.#check(document);
    }, TYPING_PAUSE_MS);
  }

  async #check(document: vscode.TextDocument): Promise<void> {
    const { version } = document;
    const problems = (await readGameDocument(this.#extensionUri, document))?.problems ?? [];
    if (document.isClosed || document.version !== version) return;
    const findings = problems.map((problem) => ({
      problem,
      diagnostic: diagnosticOf(document, problem),
    }));
    this.#findings.set(document, { version, findings });
    this.#collection.set(
      document.uri,
      findings.map(({ diagnostic }) => diagnostic),
    );
  }
}

function diagnosticOf(document: vscode.TextDocument, problem: Problem): vscode.Diagnostic {
  const isElsewhere = problem.source !== undefined;
  const { key, value } = rangesIn(
    document,
    ((isElsewhere ? problem.namedAt : problem.line) ?? 1) - 1,
  );
  const range = problem.part === 'key' || value.isEmpty ? key : value;
  const severity = isError(problem)
    ? vscode.DiagnosticSeverity.Error
    : vscode.DiagnosticSeverity.Warning;
  const message = isElsewhere ? describeProblem(problem, '') : problem.message;
  return Object.assign(new vscode.Diagnostic(range, message, severity), { source: 'Whist' });
}

function fixesFor(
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
