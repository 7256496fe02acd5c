import * as vscode from 'vscode';
import { MAX_RECORD_BYTES } from '../engine/files/limits.ts';
import { andThen, describeProblem, type Reading } from '../engine/files/problem.ts';
import { GAMES } from '../engine/games.ts';
import { readJson, readRecord } from '../engine/record.ts';
import { readPageMessage } from '../protocol/messages.ts';
import { freshSeed } from '../runner/seed.ts';
import { summaryOf, type Playable } from '../store/save.ts';
import { Replay } from '../table/replay.ts';
import type { App } from './app.ts';
import { readDocument } from './documents.ts';
import { fileName } from './notifications.ts';
import { onPreferencesChange, preferredLook } from './preferences.ts';
import { saveRecord } from './saveRecord.ts';
import { titleOf } from './titles.ts';
import { iconOf, loadPage, showDocument } from './webviews.ts';

/** Opens a game in a panel in which to step through it, perhaps with the review of a seat begun. */
export function showReplay(
  app: App,
  recorded: Playable,
  options: { review?: number | null; seat?: number } = {},
): void {
  const panel = vscode.window.createWebviewPanel(
    'whist.replay',
    `Replay of ${titleOf(summaryOf(recorded))}`,
    vscode.ViewColumn.Active,
  );
  panel.iconPath = iconOf(app.extensionUri, recorded.game.id);
  const replay = connectReplay(app, panel, recorded);
  if (options.seat !== undefined) replay.receive({ type: 'viewSeat', seat: options.seat });
  if (options.review !== undefined) replay.receive({ type: 'review', seat: options.review });
}

/** Opens record files as tables rather than as JSON. */
export function registerRecordEditor(app: App): vscode.Disposable {
  return vscode.window.registerCustomEditorProvider(
    'whist.record',
    {
      openCustomDocument: (uri) => ({ uri, dispose: () => undefined }),
      resolveCustomEditor: async ({ uri }, panel) => {
        const closed = new AbortController();
        panel.onDidDispose(() => closed.abort());
        const reading = await readRecordFile(uri);
        // A panel that was closed meanwhile throws at a touch.
        if (!closed.signal.aborted) showRecordFile(app, uri, panel, reading);
      },
    } satisfies vscode.CustomReadonlyEditorProvider,
    { supportsMultipleEditorsPerDocument: true },
  );
}

async function readRecordFile(file: vscode.Uri): Promise<Reading<Playable>> {
  const game =
    Object.values(GAMES).find(({ recordExtension }) =>
      file.path.toLowerCase().endsWith(recordExtension),
    ) ?? GAMES.whist;
  const json = andThen(await readDocument(file, MAX_RECORD_BYTES), readJson);
  const { value, problems } = andThen(json, (record) => readRecord(game, record, freshSeed()));
  return { value: value && { ...value, game, origin: {} }, problems };
}

function showRecordFile(
  app: App,
  file: vscode.Uri,
  panel: vscode.WebviewPanel,
  { value: recorded, problems }: Reading<Playable>,
): void {
  if (recorded) {
    connectReplay(app, panel, recorded);
    return;
  }
  const paragraphs = problems.map((problem) => describeProblem(problem, fileName(file)));
  showDocument(panel.webview, app.extensionUri, () => ({
    title: 'This record cannot be opened',
    paragraphs,
    tables: [],
    offersText: true,
  }));
  panel.webview.onDidReceiveMessage((raw: unknown) => {
    if (readPageMessage(raw)?.type === 'openAsText')
      void vscode.commands.executeCommand('vscode.openWith', file, 'default');
  });
}

function connectReplay(
  app: App,
  panel: vscode.WebviewPanel,
  recorded: Playable,
): Pick<Replay<never>, 'receive'> {
  const replay = new Replay(recorded, {
    programs: app.bots.programs,
    post: (message) => void panel.webview.postMessage(message),
    look: preferredLook,
    playOn: (playable) => app.tables.open(playable),
    saveRecord: () => void saveRecord(() => recorded),
  });
  const preferenceListener = onPreferencesChange(() => replay.draw());
  panel.webview.onDidReceiveMessage((message: unknown) => replay.receive(message));
  panel.onDidDispose(() => {
    preferenceListener.dispose();
    replay.close();
  });
  loadPage(panel.webview, app.extensionUri);
  return replay;
}
