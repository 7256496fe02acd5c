import * as vscode from 'vscode';
import { faultPlaces, type FaultPlace } from '../engine/faultPlaces.ts';
import { isBot } from '../engine/game.ts';
import { readRecord } from '../engine/record.ts';
import { messageOf } from '../engine/words.ts';
import type { ArenaFault, ArenaPage } from '../protocol/arena.ts';
import { readPageMessage, type ToHost, type ToPage } from '../protocol/messages.ts';
import type { ArenaResult } from '../runner/arena/arena.ts';
import { gameOfNumber } from '../runner/arena/seating.ts';
import type { Loss } from '../runner/arena/tally.ts';
import { arenaWords } from '../runner/arena/words.ts';
import { readSave, type Playable } from '../store/save.ts';
import type { App } from './app.ts';
import { notify } from './notifications.ts';
import { showReplay } from './replays.ts';
import { iconOf, loadPage } from './webviews.ts';

/** All that an arena's panel shows and opens, as plain JSON. */
export interface FinishedArena extends ArenaResult {
  /** The game whose players were the entrants, as the text of a save. */
  readonly entered: string;
}

/** Opens a panel with an arena's faults, its chart and each entrant's lost games. */
export function showArenaResult(app: App, finished: FinishedArena): void {
  const entered = readSave(finished.entered).value;
  if (!entered) return;
  const arena = pageOf(entered, finished);
  const panel = vscode.window.createWebviewPanel(
    'whist.arena',
    arena.title,
    vscode.ViewColumn.Active,
  );
  panel.iconPath = iconOf(app.extensionUri, entered.game.id);
  panel.webview.onDidReceiveMessage((raw: unknown) => {
    const message = readPageMessage(raw);
    if (message?.type === 'ready')
      void panel.webview.postMessage({ type: 'arena', arena } satisfies ToPage);
    else if (message) follow(app, entered, finished, message);
  });
  loadPage(panel.webview, app.extensionUri);
}

function pageOf(entered: Playable, { report, losses }: ArenaResult): ArenaPage {
  const { game } = entered;
  const { faults, rows, ...words } = arenaWords(game, report);
  const firstBot = report.entrants.findIndex(({ player }) => isBot(player));
  return {
    ...words,
    title: `${game.title} arena`,
    faults: faults.map(({ text, ...fault }) => ({ ...fault, pieces: piecesOf(text) })),
    par: 1 / game.seats.length,
    entrants: report.entrants.map(({ winRate, interval }, index) => ({
      winRate,
      interval,
      cells: rows[index] ?? [],
      losses: losses[index]?.map((loss) => describeLoss(entered, loss)) ?? [],
    })),
    featured: Math.max(0, firstBot),
  };
}

function piecesOf(fault: string): ArenaFault['pieces'] {
  const cuts = [0, ...faultPlaces(fault).flatMap(({ span }) => span)];
  return cuts.map((cut, index) => ({
    text: fault.slice(cut, cuts[index + 1]),
    ...(index % 2 === 1 && { place: (index - 1) / 2 }),
  }));
}

function describeLoss({ game }: Playable, { game: number, seat, record }: Loss): string {
  const match = readRecord(game, record, '').value;
  const outcome =
    match && !match.stopped
      ? game.seats.map((each) => game.score(match.state, each)).join('–')
      : 'stopped';
  return `Game ${number}, in seat ${seat}: ${outcome}`;
}

/** Opens what a link on the page stands for. The page names it only by its place in the result. */
function follow(app: App, entered: Playable, { report, losses }: ArenaResult, link: ToHost): void {
  const { game, origin } = entered;
  if (link.type === 'openLoss') {
    const loss = losses[link.entrant]?.[link.index];
    const match = loss && readRecord(game, loss.record, '').value;
    if (match) showReplay(app, { ...match, game, origin }, { seat: game.seats.indexOf(loss.seat) });
  }
  if (link.type !== 'openFaultPlace' && link.type !== 'repeatFault') return;
  const fault = arenaWords(game, report).faults[link.fault];
  if (!fault) return;
  if (link.type === 'repeatFault')
    app.tables.open({ game, origin, state: gameOfNumber(entered, fault.game).start });
  else void openPlace(faultPlaces(fault.text)[link.place]);
}

async function openPlace(place: FaultPlace | undefined): Promise<void> {
  if (!place) return;
  const position = new vscode.Position(place.line - 1, place.column - 1);
  try {
    await vscode.window.showTextDocument(vscode.Uri.file(place.file), {
      selection: new vscode.Range(position, position),
    });
  } catch (error) {
    await notify('error', messageOf(error));
  }
}
