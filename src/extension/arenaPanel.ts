import * as vscode from 'vscode';
import { readRecord } from '../engine/record.ts';
import type { ArenaPage } from '../protocol/arena.ts';
import { readPageMessage, type ToPage } from '../protocol/messages.ts';
import type { ArenaResult } from '../runner/arena/arena.ts';
import { arenaWords } from '../runner/arena/words.ts';
import type { Playable } from '../store/save.ts';
import type { App } from './app.ts';
import { showReplay } from './replays.ts';
import { iconOf, loadPage } from './webviews.ts';

/** Opens a panel with an arena's chart, and the first entrant's lost games. */
export function showArenaResult(app: App, { game, origin }: Playable, result: ArenaResult): void {
  const { summary, verdict, headings, rows } = arenaWords(game.id, result.report);
  const losses = result.losses.flatMap((loss) => {
    const match = readRecord(game, loss.record, '').value;
    return match ? [{ ...loss, match }] : [];
  });
  const arena: ArenaPage = {
    title: `${game.title} arena`,
    summary,
    verdict,
    headings,
    par: 1 / game.seats.length,
    entrants: result.report.entrants.map(({ winRate, interval, firstFault }, index) => ({
      winRate,
      interval,
      firstFault,
      cells: rows[index] ?? [],
    })),
    losses: losses.map(({ game: number, seat, match }) => {
      const scores = game.seats.map((each) => game.score(match.state, each)).join('–');
      return `Game ${number}, in seat ${seat}: ${match.stopped ? 'stopped' : scores}`;
    }),
  };

  const panel = vscode.window.createWebviewPanel(
    'whist.arena',
    arena.title,
    vscode.ViewColumn.Active,
  );
  panel.iconPath = iconOf(app.extensionUri, game.id);
  panel.webview.onDidReceiveMessage((raw: unknown) => {
    const message = readPageMessage(raw);
    if (message?.type === 'ready')
      void panel.webview.postMessage({ type: 'arena', arena } satisfies ToPage);
    const loss = message?.type === 'openLoss' ? losses[message.index] : undefined;
    if (loss)
      showReplay(app, { ...loss.match, game, origin }, { seat: game.seats.indexOf(loss.seat) });
  });
  loadPage(panel.webview, app.extensionUri);
}
