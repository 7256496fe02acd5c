import * as v from 'valibot';
import * as vscode from 'vscode';
import type { TournamentSettings } from '../../arena/tournament/plan.ts';
import {
  gamesOfPlayer,
  type FoundGame,
  type GamePlace,
  type Results,
} from '../../arena/tournament/results.ts';
import type { TournamentResult } from '../../arena/tournament/tournament.ts';
import { readRecord } from '../../engine/play/record.ts';
import { counted, messageOf } from '../../engine/words.ts';
import type { BotOptions } from '../../platform/platform.ts';
import {
  FROM_TOURNAMENT,
  type FromTournament,
  type MatchUp,
  type ToTournament,
} from '../../protocol/arena.ts';
import { readMessage } from '../../protocol/messages.ts';
import { readSave } from '../../store/save.ts';
import { writeFile } from '../files/documents.ts';
import { showReplay, type ReplaysHost } from '../panels/replays.ts';
import { iconOf, loadPage } from '../panels/webviews.ts';
import { openFaultPlace } from '../window/bots.ts';
import { askWhereToSave, oncePerGesture, pick, withProgress } from '../window/dialogs.ts';
import { fileName, inert, notify } from '../window/notifications.ts';
import { describeGame, pageOf, scoreBetween } from './page.ts';

const MOST_GAMES_LISTED = 200;

export const SETUP = v.object({
  format: v.literal(1),
  /** The game with the tournament's settings and seed, as the text of a save. */
  game: v.string(),
  /** The built-in players who take part beside the folder's bots. */
  npcs: v.array(v.string()),
  games: v.number(),
});

/** What the user chose for a folder's tournament. */
export type TournamentChoices = v.InferOutput<typeof SETUP>;

/** All that a tournament's panel shows, as plain JSON, which its page keeps for a reload. */
export interface Finished {
  /** The address of the folder of bots. */
  readonly folder: string;
  readonly setup: TournamentChoices;
  readonly bots: BotOptions;
  readonly result: TournamentResult;
}

/** The title of the panel of a folder's tournament. */
export function titleOf({ title }: TournamentSettings['game'], folder: string): string {
  return `${title} tournament: ${fileName(vscode.Uri.parse(folder))}`;
}

/** What a tournament's panel needs of the window. */
interface PanelHost {
  readonly replays: ReplaysHost;
  readonly results: () => Promise<Results>;
  readonly takeUp: () => void;
}

/** Fills a panel with a tournament's leaderboard, faults and games, and tells whether it could. */
export function fillTournament(
  panel: vscode.WebviewPanel,
  finished: Finished,
  host: PanelHost,
): boolean {
  const { folder, setup, bots, result } = finished;
  const entered = readSave(setup.game).value;
  if (!entered) return false;
  const { game, state } = entered;
  const terms = { ...entered, games: setup.games, bots };
  const tournament = pageOf(titleOf(game, folder), result);
  let listed: readonly FoundGame[] = [];
  let wanted: MatchUp | undefined;

  panel.title = tournament.title;
  panel.iconPath = iconOf(host.replays.extensionUri, game.id);
  const post = loadPage<ToTournament>(panel, host.replays.extensionUri, (raw) => {
    const message = readMessage(FROM_TOURNAMENT, raw);
    if (message) follow(message).catch((error: unknown) => notify('error', messageOf(error)));
  });

  async function follow(message: FromTournament): Promise<void> {
    if (message.type === 'ready') {
      post({ type: 'keep', kept: finished });
      post({ type: 'tournament', tournament });
    }
    if (message.type === 'takeUp') host.takeUp();
    if (message.type === 'exportCsv') await exportCsv(undefined);
    if (message.type === 'writeFeedback') await giveFeedback(undefined);
    if (message.type === 'listGames') await list(message);
    if (message.type === 'openGame') await open(listed[message.index]);
    if (message.type === 'openFaultGame') await open(result.firstFaults[message.rank] ?? undefined);
    if (message.type === 'openFaultPlace')
      await openFaultPlace(tournament.troubles[message.fault]?.text ?? '', message.place);
  }

  async function list(matchUp: MatchUp): Promise<void> {
    const { report, field, points } = result;
    const { entrant, opponent } = (wanted = matchUp);
    const player = report.entrants[entrant]?.player;
    if (player === undefined) return;
    const rival = report.entrants[opponent ?? entrant]?.player;
    const found = [];
    for await (const each of gamesOfPlayer(terms, field, await host.results(), [player, rival]))
      if (wanted !== matchUp || found.push(each) > MOST_GAMES_LISTED) break;
    if (wanted !== matchUp) return;
    listed = found.slice(0, MOST_GAMES_LISTED);
    const score = opponent === null ? '' : scoreBetween(points, entrant, opponent);
    const amount = `${found.length > MOST_GAMES_LISTED ? 'The first ' : ''}${counted(listed.length, 'game')}.`;
    const summary = score ? `The score is ${score}. ${amount}` : amount;
    const games = listed.map((each) => describeGame({ game, state }, each));
    post({ type: 'gameList', gameList: { entrant, opponent, summary, games } });
  }

  const exportCsv = oncePerGesture(async () => {
    const file = await askWhereToSave('marks.csv', { Spreadsheet: ['csv'] });
    if (!file) return;
    const { csvOf } = await import('../../arena/tournament/csv.ts');
    await writeFile(file, new TextEncoder().encode(csvOf(result.report)));
    void notify('info', `The table is saved as ${fileName(file)}.`);
  });

  const giveFeedback = oncePerGesture(async () => {
    const results = await host.results();
    if ((await results.seed()) !== result.report.seed)
      throw new Error("Its games are no longer kept: a new tournament has replaced this folder's.");
    const [parent] =
      (await vscode.window.showOpenDialog({
        title: 'Choose Where to Put the Folder "feedback"',
        defaultUri: vscode.Uri.parse(folder),
        canSelectFiles: false,
        canSelectFolders: true,
      })) ?? [];
    if (!parent) return;
    const placeOf = (name: string): vscode.Uri => vscode.Uri.joinPath(parent, 'feedback', name);
    const write = (name: string, text: string): Promise<void> =>
      writeFile(placeOf(name), new TextEncoder().encode(text));
    const { writeFeedback } = await import('../../arena/tournament/feedback.ts');
    const { platform } = host.replays;
    const pages = await withProgress('Writing feedback', (signal, onProgress) =>
      writeFeedback({ terms, result, results }, { write }, { platform, signal, onProgress }),
    );
    const done = `The folder "feedback" now has ${counted(pages.length, 'new page')}. It shows some of these deals, so start a new tournament, with a new seed, for resubmissions.`;
    if (!(await notify('info', done, 'Open One'))) return;
    const items = pages.map((name) => ({ name, label: inert(name) }));
    const name = (await pick('Feedback', 'Whose page?', items))?.name;
    if (name === undefined) return;
    const html = new TextDecoder().decode(await vscode.workspace.fs.readFile(placeOf(name)));
    vscode.window.createWebviewPanel(
      'whist.feedback',
      name,
      vscode.ViewColumn.Active,
    ).webview.html = html;
  });

  const open = oncePerGesture(async (place: GamePlace | undefined) => {
    if (!place) return;
    const games = await (await host.results()).games(place.key);
    const match = readRecord(game, games?.[place.index]?.record, '').value;
    if (!match)
      throw new Error("That game is no longer kept: a new tournament has replaced this folder's.");
    showReplay(
      host.replays,
      { ...match, game, origin: { folder: bots.folder } },
      { seat: place.seat, move: match.stopped ? game.moves(match.state).length : 0 },
    );
  });
  return true;
}
