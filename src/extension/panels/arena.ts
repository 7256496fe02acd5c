import * as v from 'valibot';
import * as vscode from 'vscode';
import type { ArenaResult } from '../../arena/arena.ts';
import { arenaWords } from '../../arena/reportText.ts';
import { gameOfNumber, playersOfEntrant } from '../../arena/seating.ts';
import type { LostGame } from '../../arena/tally.ts';
import { isBot } from '../../engine/play/playerTypes.ts';
import { readRecord } from '../../engine/play/record.ts';
import { sidesOf } from '../../engine/play/rules.ts';
import { FROM_ARENA, type ArenaPage, type ToArena } from '../../protocol/arena.ts';
import { readMessage } from '../../protocol/messages.ts';
import type { Playable } from '../../store/playable.ts';
import { readSave } from '../../store/save.ts';
import { openFaultPlace } from '../window/bots.ts';
import { showReplay, type ReplaysHost } from './replays.ts';
import { iconOf, loadPage, newPanel, restorePanels, titleOf, untaken } from './webviews.ts';

const VIEW_TYPE = 'whist.arena';

const keptSchema = v.object({
  entered: v.string(),
  report: v.object({ entrants: v.array(v.unknown()) }),
  losses: v.array(v.array(v.unknown())),
});

/** Only this extension writes what a page keeps, so its outline is enough to tell it by. */
const isFinishedArena = (kept: unknown): kept is FinishedArena => v.is(keptSchema, kept);

/** All that an arena's panel shows and opens, as plain JSON, which its page keeps for a reload. */
export interface FinishedArena extends ArenaResult {
  /** The game whose players were the entrants, as the text of a save. */
  readonly entered: string;
}

/** Opens a panel with an arena's faults, its chart and each entrant's lost games. */
export function showArenaResult(host: ReplaysHost, finished: FinishedArena): void {
  const entered = readSave(finished.entered).value;
  if (entered) fill(host, newPanel(VIEW_TYPE, untaken(`Arena of ${titleOf(entered)}`)), finished);
}

/** Brings arenas' results back after a reload. */
export function restoreArenaResults(host: ReplaysHost): vscode.Disposable {
  return restorePanels(
    VIEW_TYPE,
    (panel, kept) => isFinishedArena(kept) && fill(host, panel, kept),
  );
}

function fill(host: ReplaysHost, panel: vscode.WebviewPanel, finished: FinishedArena): boolean {
  const entered = readSave(finished.entered).value;
  if (!entered) return false;
  const arena = pageOf(entered, finished);
  panel.iconPath = iconOf(host.extensionUri, entered.game.id);
  const { game, state, origin } = entered;
  const post = loadPage<ToArena>(panel, host.extensionUri, (raw) => {
    // The page names a link only by its place in the result.
    const message = readMessage(FROM_ARENA, raw);
    if (message?.type === 'ready') {
      post({ type: 'keep', kept: finished });
      post({ type: 'arena', arena });
    } else if (message?.type === 'openLoss') {
      const loss = finished.losses[message.entrant]?.[message.index];
      const match = loss && readRecord(game, loss.record, '').value;
      if (match)
        showReplay(
          host,
          { ...match, game, origin },
          { seat: game.seats(state).indexOf(loss.seat) },
        );
    } else if (message?.type === 'openFaultPlace') {
      void openFaultPlace(arena.faults[message.fault]?.text ?? '', message.place);
    } else if (message?.type === 'repeatFault') {
      const fault = arena.faults[message.fault];
      if (fault) host.playOn({ game, origin, state: gameOfNumber(entered, fault.game).start });
    }
  });
  return true;
}

function pageOf(entered: Playable, { report, losses }: ArenaResult): ArenaPage {
  const { game, state } = entered;
  const { rows, ...words } = arenaWords(game, report);
  const firstBot = report.entrants.findIndex(({ player }) => playersOfEntrant(player).some(isBot));
  return {
    ...words,
    title: `${game.title} arena`,
    par: 1 / sidesOf(game, state).length,
    entrants: report.entrants.map(({ winRate, interval }, index) => ({
      winRate,
      interval,
      cells: rows[index] ?? [],
      losses: losses[index]?.map((loss) => describeLoss(entered, loss)) ?? [],
    })),
    featured: Math.max(0, firstBot),
  };
}

function describeLoss({ game, state }: Playable, { game: number, seat, record }: LostGame): string {
  const match = readRecord(game, record, '').value;
  const scores =
    match && !match.stopped
      ? sidesOf(game, state).map(([each]) => game.score(match.state, each))
      : undefined;
  // A dash would run into a minus sign.
  const outcome = scores?.join(scores.some((score) => score < 0) ? ', ' : '–') ?? 'stopped';
  return `Game ${number}, in seat ${seat}: ${outcome}`;
}
