import { readFileSync } from 'node:fs';
import * as vscode from 'vscode';
import type { GameId } from '../engine/game.ts';
import type { DocumentPage } from '../protocol/document.ts';
import { readPageMessage, type ToPage } from '../protocol/messages.ts';
import { pageHtml, type PageSources } from '../table/page.ts';

let sources: PageSources | undefined;

/** A game's icon, for the tab of a panel. */
export function iconOf(extensionUri: vscode.Uri, game: GameId): vscode.Uri {
  return vscode.Uri.joinPath(extensionUri, 'media', `${game}.svg`);
}

/** Loads the built page into a webview, which can reach no file at all. */
export function loadPage(webview: vscode.Webview, extensionUri: vscode.Uri): void {
  const read = (name: string): string =>
    readFileSync(vscode.Uri.joinPath(extensionUri, 'dist', 'webview', name).fsPath, 'utf8');
  sources ??= { script: read('page.js'), style: read('page.css') };
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [] };
  webview.html = pageHtml(sources);
}

/** Shows a page of text and tables in a webview. It is made afresh each time that its tab is shown. */
export function showDocument(
  webview: vscode.Webview,
  extensionUri: vscode.Uri,
  make: () => DocumentPage | Promise<DocumentPage>,
): void {
  webview.onDidReceiveMessage(async (raw: unknown) => {
    if (readPageMessage(raw)?.type !== 'ready') return;
    await webview.postMessage({ type: 'document', document: await make() } satisfies ToPage);
  });
  loadPage(webview, extensionUri);
}
