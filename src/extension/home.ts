import * as vscode from 'vscode';
import { definitionOf } from '../engine/games.ts';
import type { PuzzleProgress } from '../store/puzzles.ts';
import type { GameStore } from '../store/store.ts';
import { MISTAKES_TITLE } from '../table/puzzles/mistakes.ts';
import { dailyPuzzleOf, dayOf } from '../table/puzzles/proven.ts';
import { homeGames, type HomeGame, type HomeSave } from '../table/statistics/home.ts';
import { playAtMyLevel, playLevel } from './commands/levels.ts';
import { confirmAndDelete } from './commands/savedGames.ts';
import type { Dealer } from './files/dealer.ts';
import { editorFolder } from './files/documents.ts';
import { MEMBERS } from './games/index.ts';
import { chooseLesson, type PuzzlePanel } from './panels/puzzles.ts';
import type { Tables } from './panels/tables.ts';
import { oncePerGesture } from './window/dialogs.ts';

/** The rows say how long ago each game was, to the minute. */
const REDRAW_MS = 60_000;

/** Fills the view in the Activity Bar, and keeps it up to date. */
export function registerHome(store: GameStore, onChange: vscode.Event<void>): vscode.Disposable {
  const redraw = new vscode.EventEmitter<void>();
  const clock = setInterval(() => redraw.fire(), REDRAW_MS);
  const clicks = new Map<string, vscode.Disposable>();
  // VS Code drops a command that has arguments as soon as its row is to be drawn again, and a click
  // that comes just then is lost. So each gets a command of its own, which needs none.
  const lasting = ({ command, title, arguments: given = [] }: vscode.Command): vscode.Command => {
    const id = `whist.home.click ${JSON.stringify([command, given])}`;
    const run = (): unknown => vscode.commands.executeCommand(command, ...(given as unknown[]));
    if (!clicks.has(id)) clicks.set(id, vscode.commands.registerCommand(id, run));
    return { command: id, title };
  };
  return vscode.Disposable.from(
    redraw,
    onChange(() => redraw.fire()),
    new vscode.Disposable(() => clearInterval(clock)),
    new vscode.Disposable(() => clicks.forEach((click) => void click.dispose())),
    // After a change VS Code asks for the rows again, as soon as the view can be seen.
    vscode.window.registerTreeDataProvider<Row>('whist.home', {
      onDidChangeTreeData: redraw.event,
      getTreeItem: (row) =>
        Object.assign(new vscode.TreeItem(''), row, { command: lasting(row.command) }),
      getChildren: () => homeRows(store),
    }),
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
    'whist.home.rules': forSubject(
      (game) => game && puzzles.show({ kind: 'lesson', game, lesson: 0 }),
    ),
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

/** A row of Home, and what it stands for. */
interface Row extends Readonly<vscode.TreeItem> {
  readonly command: vscode.Command;
  /** The id of its game or save, which the commands of its menu are for. */
  readonly subject?: string;
}

/** A row that runs a command, for some game or save or else for none. */
function rowOf(label: string, icon: string, command: string, subject?: string): Row {
  return {
    id: `${command} ${subject ?? ''}`,
    subject,
    label,
    iconPath: new vscode.ThemeIcon(icon),
    command: { command, title: label, arguments: subject === undefined ? [] : [subject] },
  };
}

async function homeRows(store: GameStore): Promise<Row[]> {
  const ids = MEMBERS.map(({ id }) => id);
  return [
    rowOf('Learn…', 'mortar-board', 'whist.learn'),
    ...(await homeGames(store, ids, Date.now())).flatMap(gameRows),
    rowOf('Play with Friends…', 'organization', 'whist.playWithFriends'),
    await dailyPuzzleRow(store.puzzles),
    rowOf('More puzzles…', 'lightbulb', 'whist.puzzles'),
    rowOf(MISTAKES_TITLE, 'checklist', 'whist.learnFromMistakes'),
    rowOf('Statistics', 'graph-line', 'whist.statistics'),
  ];
}

/** Marks a row as one of the game above it. Rows that fold would leave too little room for their words. */
const BELOW = 'indent';

/** A game, and then its latest saves, or else its rules for someone who is new to it. */
function gameRows({ id, description, tooltip, isNew, saves }: HomeGame): Row[] {
  const { title } = definitionOf(id).game;
  const game = {
    ...rowOf(title, 'play', 'whist.playMyLevel', id),
    description,
    tooltip,
    accessibilityInformation: { label: `${title}, ${description}` },
    contextValue: 'game',
  };
  const rules = {
    ...rowOf('Learn the rules', BELOW, 'whist.home.rules', id),
    accessibilityInformation: { label: `Learn the rules of ${title}` },
  };
  return [game, ...(isNew ? [rules] : saves.map((save) => saveRow(title, save)))];
}

function saveRow(title: string, { id, label, description, tooltip, isOver }: HomeSave): Row {
  return {
    ...rowOf(label, BELOW, isOver ? 'whist.home.review' : 'whist.home.continue', id),
    description,
    tooltip,
    accessibilityInformation: { label: `${label}, ${description}, in ${title}` },
    contextValue: 'save',
  };
}

/** Today's puzzle, with a tick once it is solved. */
async function dailyPuzzleRow(progress: PuzzleProgress): Promise<Row> {
  const today = dayOf(new Date());
  const isSolved = await progress.isDailySolved(today);
  return {
    ...rowOf("Today's puzzle", isSolved ? 'pass' : 'calendar', 'whist.dailyPuzzle'),
    description: isSolved ? 'solved' : definitionOf(dailyPuzzleOf(today).game).game.title,
  };
}
