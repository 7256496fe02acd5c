import * as vscode from 'vscode';
import { messageOf } from '../engine/words.ts';
import type { Folder } from '../platform/folder.ts';
import type { Platform } from '../platform/platform.ts';
import { GameStore } from '../store/store.ts';
import { Room } from '../table/play/room.ts';
import { dayOf } from '../table/puzzles/proven.ts';
import { BackgroundReviews } from '../table/statistics/backgroundReviews.ts';
import { arena } from './commands/arena.ts';
import { playAtMyLevel } from './commands/levels.ts';
import { newBot } from './commands/newBot.ts';
import { newGameFile } from './commands/newGameFile.ts';
import { resumeOrReview } from './commands/savedGames.ts';
import { playWithSeed, press, rerunLastGame, saveVisibleOrLastGame } from './commands/table.ts';
import { registerEditing } from './editing/register.ts';
import { Dealer } from './files/dealer.ts';
import type { Family } from './games/family.ts';
import { FAMILIES } from './games/index.ts';
import { homeCommands, registerHome, welcome } from './home.ts';
import { restoreArenaResults } from './panels/arena.ts';
import { FriendsPanels } from './panels/friends.ts';
import { OpenPages } from './panels/openTable.ts';
import { choosePuzzles, PuzzlePanel } from './panels/puzzles.ts';
import { registerRecordEditor } from './panels/recordEditor.ts';
import { restoreReplays, type ReplaysHost } from './panels/replays.ts';
import { restoreTables } from './panels/restore.ts';
import { StatisticsPanel } from './panels/statistics.ts';
import { Tables } from './panels/tables.ts';
import { refocusPages } from './panels/webviews.ts';
import { Tournaments } from './tournament/tournaments.ts';
import { Bots } from './window/bots.ts';
import { StoreChanges } from './window/changes.ts';
import { notify } from './window/notifications.ts';
import { currentPreferences } from './window/preferences.ts';

type Commands = Record<string, (argument: unknown) => unknown>;

let flushSaves: (() => Promise<void>) | undefined;

/** Builds the extension's parts on a platform, and registers all that it offers. */
export function start(
  context: vscode.ExtensionContext,
  platform: Platform,
  folderAt: (place: vscode.Uri) => Folder,
): void {
  const { extensionUri, globalStorageUri, workspaceState, subscriptions } = context;
  const storageFolder = (...path: string[]): Folder =>
    folderAt(vscode.Uri.joinPath(globalStorageUri, ...path));
  const changes = new StoreChanges(vscode.Uri.joinPath(globalStorageUri, 'games'));
  const store: GameStore = new GameStore(storageFolder, {
    onFailure: (error) =>
      void notify(
        'warning',
        `The game cannot be saved just now. Play goes on, and saving is tried again. ${messageOf(error)}`,
      ),
    onResultsChange: () => void reviews.catchUp(),
    onChange: () => changes.note(),
  });
  const reviews = new BackgroundReviews(store, platform);
  const statistics = new StatisticsPanel(extensionUri, store, changes.onChange);
  const puzzles: PuzzlePanel = new PuzzlePanel(
    {
      extensionUri,
      platform,
      store,
      play: ({ game, level }) => playAtMyLevel(store, dealer, game, level),
    },
    changes.onChange,
  );
  const bots = new Bots(platform);
  const room = new Room(store, {
    platform,
    speed: () => currentPreferences().speed,
    mayPlay: (playable) => bots.mayPlay(playable),
    botSetupFor: (playable) => bots.setupFor(playable),
    kept: {
      get: (key) => workspaceState.get(key),
      set: (key, value) => void workspaceState.update(key, value),
    },
  });
  const replays: ReplaysHost = {
    extensionUri,
    platform,
    bots,
    playOn: (playable) => tables.open(playable),
    learn: (place) => puzzles.show({ kind: 'lesson', ...place }),
  };
  const openPages = new OpenPages(workspaceState);
  const friends = new FriendsPanels({ context, platform, room });
  const tables = new Tables({ replays, room, store, openPages, friends });
  const dealer = new Dealer(extensionUri, (playable) => tables.open(playable));
  const tournaments = new Tournaments({ dealer, bots, replays, storageFolder });

  const commands: Commands = {
    'whist.rerun': () => rerunLastGame(tables, dealer),
    'whist.rerunThis': () =>
      rerunLastGame(tables, dealer, tables.visiblePages()[0]?.open.table.playable),
    'whist.playSeed': () => playWithSeed(tables, dealer),
    'whist.playWithFriends': () => friends.invite(dealer),
    'whist.resume': () => resumeOrReview(store, tables),
    'whist.saveRecord': () => saveVisibleOrLastGame(tables, friends.activeGame),
    'whist.statistics': () => {
      void reviews.catchUp();
      return statistics.show();
    },
    'whist.dailyPuzzle': () => puzzles.show({ kind: 'daily', day: dayOf(new Date()) }),
    'whist.puzzles': () => choosePuzzles(puzzles, store.puzzles),
    'whist.learnFromMistakes': () => {
      void reviews.catchUp();
      puzzles.show({ kind: 'mistake' });
    },
    'whist.undo': () => press(tables, ({ driver }) => ({ type: 'undo', turn: driver.turn })),
    'whist.hint': () => press(tables, ({ driver }) => ({ type: 'advise', turn: driver.turn })),
    'whist.arena': (file) => arena(dealer, bots, replays, file),
    'whist.tournament': (folder) => tournaments.run(folder),
    'whist.try': (bot) => tournaments.try(bot),
    'whist.newConfig': newGameFile,
    'whist.newBot': () => newBot(extensionUri, dealer),
    ...homeCommands(store, tables, dealer, puzzles),
  };

  flushSaves = () => store.flush();
  subscriptions.push(
    bots,
    tables,
    friends,
    changes,
    reviews,
    statistics,
    puzzles,
    tournaments,
    registerHome(store, changes.onChange),
    restoreTables(tables, openPages),
    restoreReplays(replays),
    restoreArenaResults(replays),
    registerRecordEditor(replays),
    registerEditing(extensionUri),
    refocusPages(),
    ...[commands, ...FAMILIES.map((family) => commandsOf(family, dealer, tables))]
      .flatMap((each) => Object.entries(each))
      .map(([id, run]) => vscode.commands.registerCommand(id, run)),
  );
  void welcome(context.extension.id);
}

/** VS Code waits for this as a window closes or reloads. */
export async function deactivate(): Promise<void> {
  await flushSaves?.();
}

function commandsOf(family: Family, dealer: Dealer, tables: Tables): Commands {
  return {
    [family.playCommand]: (file) => dealer.playFile(family, file),
    ...family.commands?.({
      play: (id, flags) => dealer.playFlags(id, flags),
      press: (message) => press(tables, () => message, family),
    }),
  };
}
