import * as vscode from 'vscode';
import { wholeNumber } from '../../engine/files/values.ts';
import { isBot } from '../../engine/play/bots.ts';
import { sidesOf } from '../../engine/play/game.ts';
import { messageOf } from '../../engine/words.ts';
import { MAX_GAMES, runArena, type ArenaOptions, type ArenaResult } from '../../arena/arena.ts';
import type { Playable } from '../../store/playable.ts';
import { saveText } from '../../store/save.ts';
import { showArenaResult } from '../panels/arena.ts';
import { inert, notify } from '../window/notifications.ts';
import type { Dealer } from '../files/dealer.ts';
import type { ReplaysHost } from '../panels/replays.ts';
import type { Bots } from '../window/bots.ts';

/** "Run Arena…": measures the players of a game file against each other. */
export async function arena(
  dealer: Dealer,
  bots: Bots,
  replays: ReplaysHost,
  clicked?: unknown,
): Promise<void> {
  const chosen = await dealer.dealFile(clicked);
  const entered = chosen && (await withoutHumans(chosen));
  const games = entered && bots.mayPlay(entered) && (await askForGames(entered));
  if (!entered || !games) return;

  try {
    const runtime = { ...bots.setupFor(entered), platform: replays.platform };
    const result = await runWithProgress(entered, { games, runtime });
    if (result.report.games > 0)
      showArenaResult(replays, { ...result, entered: saveText(entered) });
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
  const players = game.seats.map((seat) => game.occupant(state, seat).type);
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
    prompt: `How many games? They are played in blocks of ${sidesOf(game).length}.`,
    value: '200',
    validateInput: (text) =>
      count.parse(text) === undefined ? `It must be ${count.allowed}.` : undefined,
  });
  return typed === undefined ? undefined : count.parse(typed);
}
