import * as vscode from 'vscode';
import { pageHtml } from '../table/page.ts';

/** Loads the built page into a webview, which can reach no other file. */
export function loadPage(webview: vscode.Webview, extensionUri: vscode.Uri): void {
  const built = vscode.Uri.joinPath(extensionUri, 'dist', 'webview');
  const address = (name: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(built, name)).toString();
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [built] };
  webview.html = pageHtml({
    script: address('page.js'),
    style: address('page.css'),
    origin: webview.cspSource,
  });
}
