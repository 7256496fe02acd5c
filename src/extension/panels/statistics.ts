import * as vscode from 'vscode';
import { GAMES } from '../../engine/games.ts';
import { capitalised } from '../../engine/words.ts';
import { FROM_DOCUMENT, type DocumentPage, type ToDocument } from '../../protocol/document.ts';
import { readMessage } from '../../protocol/messages.ts';
import { ASSISTANCE } from '../../store/assistance.ts';
import { assistanceCounts, countedGames, standingsOf } from '../../store/statistics.ts';
import type { GameStore, Listed } from '../../store/store.ts';
import { iconOf, loadPage, restorePanels } from './webviews.ts';
import { FAMILIES } from '../games/index.ts';

const VIEW_TYPE = 'whist.statistics';
const EXPLANATION =
  'From your finished games against computer players. A game counts as assisted if you had help ' +
  'in it, or if its cards were played in another game before it ended.';

/** The window's one page of statistics, which follows the saves. */
export class StatisticsPanel implements vscode.Disposable {
  readonly #extensionUri: vscode.Uri;
  readonly #store: Pick<GameStore, 'list'>;
  #shown: { readonly panel: vscode.WebviewPanel; readonly draw: () => Promise<void> } | undefined;
  readonly #listeners = vscode.Disposable.from(
    restorePanels(VIEW_TYPE, (panel) => this.#adopt(panel)),
    // Another window may have finished or deleted games.
    vscode.window.onDidChangeWindowState(({ focused }) => focused && this.refresh()),
  );

  constructor(extensionUri: vscode.Uri, store: Pick<GameStore, 'list'>) {
    this.#extensionUri = extensionUri;
    this.#store = store;
  }

  /** "Show Statistics". */
  async show(): Promise<void> {
    if (this.#shown) {
      this.#shown.panel.reveal();
      this.refresh();
      return;
    }
    // A tab that has stayed hidden since a reload has yet to be handed back.
    const dormant = vscode.window.tabGroups.all
      .flatMap(({ tabs }) => tabs)
      .filter(
        ({ input }) =>
          input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE),
      );
    this.#adopt(
      vscode.window.createWebviewPanel(VIEW_TYPE, 'Statistics', vscode.ViewColumn.Active),
    );
    await vscode.window.tabGroups.close(dormant, true);
  }

  /** Draws the page again, if it can be seen. A hidden one is drawn when it is next shown. */
  refresh(): void {
    if (this.#shown?.panel.visible) void this.#shown.draw();
  }

  dispose(): void {
    this.#listeners.dispose();
  }

  #adopt(panel: vscode.WebviewPanel): boolean {
    if (this.#shown) return false;
    let drawings = 0;
    const draw = async (): Promise<void> => {
      const drawing = ++drawings;
      const saves = await this.#store.list();
      if (drawing === drawings) post({ type: 'document', document: statisticsPage(saves) });
    };
    const post = loadPage<ToDocument>(
      panel,
      this.#extensionUri,
      (raw) => readMessage(FROM_DOCUMENT, raw)?.type === 'ready' && draw(),
    );
    panel.iconPath = iconOf(this.#extensionUri, FAMILIES[0]);
    panel.onDidDispose(() => (this.#shown = undefined));
    this.#shown = { panel, draw };
    return true;
  }
}

function statisticsPage(saves: readonly Listed[]): DocumentPage {
  const games = countedGames(saves);
  const standings = standingsOf(games);
  const results = GAMES.flatMap(({ game: { id, title } }) =>
    [false, true].map((isAssisted): DocumentPage['tables'][number] => ({
      caption: `${title}, ${isAssisted ? 'assisted' : 'unassisted'}`,
      headings: ['Opponents', 'Played', 'Won', 'Average score'],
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
  const reasons = {
    caption: 'Why games were assisted',
    headings: ['Reason', 'Games'],
    rows: assistanceCounts(games).map(([reason, count]) => [
      capitalised(ASSISTANCE[reason]),
      String(count),
    ]),
  };
  return {
    title: 'Statistics',
    paragraphs: [EXPLANATION, ...(games.length === 0 ? ['There are no such games yet.'] : [])],
    tables: [...results, reasons].filter(({ rows }) => rows.length > 0),
  };
}
