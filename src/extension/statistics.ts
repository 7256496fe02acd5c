import * as vscode from 'vscode';
import { GAMES } from '../engine/games.ts';
import type { DocumentPage } from '../protocol/document.ts';
import { standingsOf } from '../store/statistics.ts';
import type { App } from './app.ts';
import { iconOf, showDocument } from './webviews.ts';

const EXPLANATION =
  'From your finished games against computer players. A game is assisted if you used undo, hints, ' +
  'the notebook or shown hands, looked into its unfinished record, or had played its seed before.';

/** "Show Statistics". */
export function showStatistics(app: App): void {
  const panel = vscode.window.createWebviewPanel(
    'whist.statistics',
    'Statistics',
    vscode.ViewColumn.Active,
  );
  panel.iconPath = iconOf(app.extensionUri, 'whist');
  showDocument(panel.webview, app.extensionUri, () => statisticsPage(app));
}

async function statisticsPage(app: App): Promise<DocumentPage> {
  const saves = (await app.store.list()).flatMap(({ value }) => value ?? []);
  const standings = standingsOf(saves.reverse());
  const tables = Object.values(GAMES).flatMap(({ id, title }) =>
    [false, true].map((isAssisted): DocumentPage['tables'][number] => ({
      caption: `${title}, ${isAssisted ? 'assisted' : 'unassisted'}`,
      headings: ['Opponents', 'Played', 'Won', id === 'whist' ? 'Average tricks' : 'Average score'],
      rows: standings
        .filter(({ game, assisted }) => game === id && assisted === isAssisted)
        .map(({ opponents, played, won, points }) => [
          opponents ?? 'All',
          String(played),
          `${won} (${Math.round((100 * won) / played)}%)`,
          (points / played).toFixed(1),
        ]),
    })),
  );
  return {
    title: 'Statistics',
    paragraphs: [EXPLANATION, ...(standings.length === 0 ? ['There are no such games yet.'] : [])],
    tables: tables.filter(({ rows }) => rows.length > 0),
  };
}
