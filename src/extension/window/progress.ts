import * as vscode from 'vscode';

/** Is told the share of some work that is done, and the same in words. */
type Report = (share: number, words: string) => void;

/** Runs some long work under a notification, which has a bar and a Cancel button. */
export function withProgress<Result>(
  title: string,
  work: (signal: AbortSignal, report: Report) => Promise<Result>,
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
