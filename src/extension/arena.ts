import * as vscode from 'vscode';
import { wholeNumber } from '../engine/files/values.ts';
import { isBot } from '../engine/game.ts';
import { messageOf } from '../engine/words.ts';
import { MAX_GAMES, runArena, type ArenaOptions, type ArenaResult } from '../runner/arena/arena.ts';
import { entrantsOf } from '../runner/arena/seating.ts';
import type { Playable } from '../store/playable.ts';
import { saveText } from '../store/save.ts';
import type { App } from './app.ts';
import { showArenaResult } from './arenaPanel.ts';
import { inert, notify } from './notifications.ts';
import { gameFromFile } from './openGame.ts';

/** "Run Arena…": measures the players of a game file against each other. */
export async function arena(app: App, clicked?: unknown): Promise<void> {
  const chosen = await gameFromFile(app, 'any', clicked);
  const entered = chosen && (await withoutHumans(chosen));
  const games = entered && app.bots.mayPlay(entered) && (await askForGames(entered));
  if (!entered || !games) return;

  try {
    const result = await runWithProgress(entered, { games, runtime: app.bots.runtimeFor(entered) });
    if (result.report.games > 0)
      showArenaResult(app.replays, { ...result, entered: saveText(entered) });
  } catch (error) {
    void notify('error', messageOf(error));
  }
}

function runWithProgress(
  entered: Playable,
  options: Pick<ArenaOptions, 'games' | 'runtime'>,
): Thenable<ArenaResult> {
  return vscode.window.withProgress(
    {
      location: vscode.ProgressLocation.Notification,
      title: `${entered.game.title} arena`,
      cancellable: true,
    },
    (progress, token) => {
      const cancel = new AbortController();
      token.onCancellationRequested(() => cancel.abort());
      let reported = 0;
      const onProgress = (played: number, planned: number): void => {
        progress.report({
          message: `${played} of ${planned} games`,
          increment: (100 * (played - reported)) / planned,
        });
        reported = played;
      };
      return runArena(entered, { ...options, signal: cancel.signal, onProgress });
    },
  );
}

async function withoutHumans(playable: Playable): Promise<Playable | undefined> {
  const { game, state } = playable;
  const players = entrantsOf(playable);
  const items = [...Object.keys(game.npcs), ...new Set(players.filter(isBot))].map((type) => ({
    type,
    label: inert(type),
  }));
  for (const [index, seat] of game.seats.entries()) {
    if (players[index] !== 'human') continue;
    const picked = await vscode.window.showQuickPick(items, {
      title: 'Run Arena',
      placeHolder: `Who takes the human's place in seat ${seat}?`,
    });
    if (!picked) return undefined;
    players[index] = picked.type;
  }
  return { ...playable, state: game.reseat(state, players) };
}

async function askForGames({ game }: Playable): Promise<number | undefined> {
  const count = wholeNumber(1, MAX_GAMES);
  const typed = await vscode.window.showInputBox({
    title: 'Run Arena',
    prompt: `How many games? They are played in blocks of ${game.seats.length}.`,
    value: '200',
    validateInput: (text) =>
      count.parse(text) === undefined ? `It must be ${count.allowed}.` : undefined,
  });
  return typed === undefined ? undefined : count.parse(typed);
}
