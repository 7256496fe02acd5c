import * as vscode from 'vscode';
import { definitionOf } from '../engine/games.ts';
import { counted } from '../engine/words.ts';
import { timeOf } from '../store/ids.ts';
import type { PuzzleProgress } from '../store/puzzles.ts';
import { ratingIn, ratingText } from '../store/ratings.ts';
import { isPlayedOut, type Summary } from '../store/save.ts';
import { countedGames, detailsOf, resultOf, sideAt } from '../store/statistics.ts';
import type { GameStore, Listed } from '../store/store.ts';
import { MISTAKES_TITLE } from '../table/puzzles/mistakes.ts';
import { dailyPuzzleOf, dayOf } from '../table/puzzles/proven.ts';
import { playAtMyLevel, playLevel } from './commands/levels.ts';
import { confirmAndDelete } from './commands/savedGames.ts';
import type { Dealer } from './files/dealer.ts';
import { editorFolder } from './files/documents.ts';
import { MEMBERS } from './games/index.ts';
import { chooseLesson, type PuzzlePanel } from './panels/puzzles.ts';
import type { Tables } from './panels/tables.ts';
import { oncePerGesture } from './window/dialogs.ts';

/** Fills the views in the Activity Bar, and keeps them up to date. The Play view is in `package.json`. */
export function registerHome(
  store: Pick<GameStore, 'list' | 'puzzles'>,
  onChange: vscode.Event<void>,
): vscode.Disposable {
  let listing: Promise<Listed[]> | undefined;
  const saves = (): Promise<Listed[]> => (listing ??= store.list());
  const forget = onChange(() => (listing = undefined));
  const clicks = new Map<string, vscode.Disposable>();
  // VS Code drops a command that has arguments as soon as its row is to be drawn again, and a click
  // that comes just then is lost. So each gets a command of its own, which needs none.
  const lasting = ({ command, title, arguments: given = [] }: vscode.Command): vscode.Command => {
    const id = `whist.home.click ${JSON.stringify([command, given])}`;
    const run = (): unknown => vscode.commands.executeCommand(command, ...(given as unknown[]));
    if (!clicks.has(id)) clicks.set(id, vscode.commands.registerCommand(id, run));
    return { command: id, title };
  };
  // After a change VS Code asks for a view's rows again, as soon as the view can be seen.
  const view = (id: string, rows: () => Promise<Row[]>): vscode.Disposable =>
    vscode.window.registerTreeDataProvider<Row>(id, {
      onDidChangeTreeData: onChange,
      getTreeItem: (row) =>
        Object.assign(
          new vscode.TreeItem(''),
          row,
          row.command && { command: lasting(row.command) },
        ),
      getChildren: (parent) => (parent ? parent.rows : rows()),
    });
  return vscode.Disposable.from(
    forget,
    new vscode.Disposable(() => clicks.forEach((click) => void click.dispose())),
    view('whist.home.puzzles', () => puzzleRows(store.puzzles)),
    view('whist.home.games', async () => gameRows(await saves())),
    view('whist.home.ratings', async () => ratingRows(await saves())),
  );
}

type Command = (argument: unknown) => unknown;

/** The commands behind Home's buttons, rows and menus, by id. */
export function homeCommands(
  store: GameStore,
  tables: Tables,
  dealer: Dealer,
  puzzles: PuzzlePanel,
): Record<string, Command> {
  return {
    'whist.playMyLevel': forSubject((game) => playAtMyLevel(store, dealer, game)),
    'whist.learn': forSubject((game) => chooseLesson(puzzles, store.puzzles, game)),
    'whist.playLevel': forSubject((game) => playLevel(store, dealer, game)),
    'whist.home.continue': forSubject((id) => id && tables.resume(id)),
    'whist.home.review': forSubject((id) => id && tables.lookInto(id, 'review')),
    'whist.home.delete': forSubject((id) => id && confirmAndDelete(store, tables, [id])),
  };
}

/** A link or a click gives an id, a row's menu gives the row, and the palette gives nothing. */
function forSubject(run: (id: string | undefined) => unknown): Command {
  // A row is made anew whenever a save changes, so a double click is known by its subject.
  const runOnce = oncePerGesture(run);
  return (argument) =>
    runOnce(typeof argument === 'string' ? argument : (argument as Row | undefined)?.subject);
}

/** The bundled games' folder, which `npm start` opens, has this file. It also activates the extension. */
const MARKER = '.whist-welcome';

/** Shows Home and the walkthrough, in a window that has opened on such a folder with nothing else to show. */
export async function welcome(extensionId: string): Promise<void> {
  const folder = vscode.workspace.workspaceFolders?.[0];
  if (!folder || (await editorFolder(folder.uri).read(MARKER)) === undefined) return;
  if (vscode.window.tabGroups.all.some(({ tabs }) => tabs.length > 0)) return;
  await vscode.commands.executeCommand(
    'workbench.action.openWalkthrough',
    `${extensionId}#gettingStarted`,
  );
  await vscode.commands.executeCommand('workbench.view.extension.whist');
}

/** A row of a list, with the rows under it and what it stands for. */
interface Row extends Readonly<vscode.TreeItem> {
  readonly rows?: Row[];
  /** The id of its game or save, which the commands of its menu are for. */
  readonly subject?: string;
}

const MOST_GAMES_IN_A_GROUP = 5;

/** The latest games to go on with, and the latest to review. Games that were only watched are left out. */
function gameRows(listed: readonly Listed[]): Row[] {
  const days = new Intl.DateTimeFormat(vscode.env.language, { day: 'numeric', month: 'short' });
  const group = (label: string, isOver: boolean): Row => {
    const rows = [];
    for (const { id, value: summary } of listed) {
      if (!summary || isPlayedOut(summary) !== isOver) continue;
      if (summary.seats.some(({ type }) => type === 'human')) rows.push(gameRow(id, summary, days));
      if (rows.length === MOST_GAMES_IN_A_GROUP) break;
    }
    return { id: label, label, rows, collapsibleState: vscode.TreeItemCollapsibleState.Expanded };
  };
  return [group('Continue', false), group('Review', true)].filter(({ rows }) => rows?.length);
}

/** Each game's rating, with the level that suits it. */
function ratingRows(listed: readonly Listed[]): Row[] {
  const games = countedGames(listed);
  return MEMBERS.map(({ id }) => {
    const rating = ratingIn(id, games);
    const label = definitionOf(id).game.title;
    const description = `${ratingText(rating)} · level ${rating.level}`;
    const tooltip = [
      `${label}: ${ratingText(rating)}, from ${counted(rating.history.length, 'rated game')}.`,
      ...(rating.isProvisional ? ['It takes about ten games for a rating to settle.'] : []),
      `Level ${rating.level} is nearest to your strength.`,
    ].join(' ');
    return { id, subject: id, label, description, tooltip };
  });
}

/** Today's puzzle, with a tick once it is solved, and the ways to more. */
async function puzzleRows(progress: PuzzleProgress): Promise<Row[]> {
  const today = dayOf(new Date());
  const { title } = definitionOf(dailyPuzzleOf(today).game).game;
  const isSolved = await progress.isDailySolved(today);
  const row = (label: string, command: string, icon: string): Row => ({
    id: command,
    label,
    iconPath: new vscode.ThemeIcon(icon),
    command: { command, title: label },
  });
  return [
    {
      ...row("Today's puzzle", 'whist.dailyPuzzle', isSolved ? 'pass' : 'calendar'),
      description: isSolved ? 'solved' : title,
    },
    row('More puzzles…', 'whist.puzzles', 'lightbulb'),
    row(MISTAKES_TITLE, 'whist.learnFromMistakes', 'mortar-board'),
  ];
}

function gameRow(id: string, summary: Summary, days: Intl.DateTimeFormat): Row {
  const isOver = isPlayedOut(summary);
  const label = definitionOf(summary.game).game.title;
  const scores = summary.seats
    .filter((_, place) => sideAt(summary, place) === place)
    .map(({ score }) => score);
  const date = new Date(timeOf(id, summary));
  const state = summary.result === 'unfinished' ? [] : [outcomeOf(summary)];
  const friends = summary.seats.filter(({ type }) => summary.isHosted && type === 'human');
  const names = friends.length > 0 ? [friends.map(({ name }) => name).join(', ')] : [];
  return {
    id,
    subject: id,
    label,
    description: [...state, ...names, scores.join('–'), days.format(date)].join(' · '),
    tooltip: [
      `${label}: ${resultOf(summary)}`,
      date.toLocaleString(vscode.env.language),
      ...detailsOf(summary),
    ].join('\n'),
    iconPath: new vscode.ThemeIcon(isOver ? 'history' : 'debug-continue'),
    contextValue: 'save',
    command: {
      command: isOver ? 'whist.home.review' : 'whist.home.continue',
      title: isOver ? 'Review' : 'Continue',
      arguments: [id],
    },
  };
}

/** "won" or "lost" where the humans are on one side. */
function outcomeOf(summary: Summary): string {
  const sides = new Set(
    summary.seats.flatMap(({ type }, place) => (type === 'human' ? sideAt(summary, place) : [])),
  );
  if (typeof summary.result !== 'number' || sides.size > 1) return resultOf(summary);
  return sides.has(summary.result) ? 'won' : 'lost';
}
