import * as v from 'valibot';
import * as vscode from 'vscode';
import type { GameInPlay } from '../../engine/play/game.ts';
import type { NotedMove } from '../../engine/play/player.ts';
import { isBotFile } from '../../engine/play/playerTypes.ts';
import { messageOf } from '../../engine/words.ts';
import type { Platform } from '../../platform/platform.ts';
import type { LessonPlace } from '../../protocol/lesson.ts';
import { index, readMessage } from '../../protocol/messages.ts';
import { FROM_REPLAY, type ToReplay } from '../../protocol/replay.ts';
import { askPlayer } from '../../runner/lineup.ts';
import type { Playable } from '../../store/playable.ts';
import { readSave, saveText } from '../../store/save.ts';
import { Replay, type Recorded, type ReplayPlace } from '../../table/replay/replay.ts';
import { saveRecord } from '../files/records.ts';
import type { Bots } from '../window/bots.ts';
import { pick, withProgress } from '../window/dialogs.ts';
import { fileName, inert, notify } from '../window/notifications.ts';
import { currentPreferences, onPreferencesChange } from '../window/preferences.ts';
import { iconOf, loadPage, newPanel, restorePanels, titleOf, untaken } from './webviews.ts';

const VIEW_TYPE = 'whist.replay';

/** What a replay's page keeps for a reload. The game is there whole, since it may have no file. */
const keptSchema = v.object({
  save: v.string(),
  expertSave: v.optional(v.string()),
  isExpertLine: v.optional(v.boolean()),
  move: v.optional(index),
  isCleared: v.optional(v.boolean()),
  seat: v.nullish(index),
  review: v.nullish(index),
  hindsight: v.optional(v.boolean()),
});

/** What replays work with. */
export interface ReplaysHost {
  readonly extensionUri: vscode.Uri;
  readonly platform: Platform;
  readonly bots: Bots;
  playOn(playable: Playable): void;
  learn(place: LessonPlace): void;
}

/** A replay that a panel is showing. */
export interface OpenReplay {
  readonly replay: Pick<Replay, 'receive' | 'goTo' | 'place'>;
  dispose(): void;
}

/** The panels that are open, by the text of their saves. */
const shown = new Map<string, { panel: vscode.WebviewPanel; open: OpenReplay }>();

function savesOf({ expertLine, ...played }: Recorded): { save: string; expertSave?: string } {
  return {
    save: saveText(played),
    expertSave: expertLine && saveText({ ...played, state: expertLine }),
  };
}

/** Shows a game in a panel in which to step through it: the one that it has, if any. */
export function showReplay(host: ReplaysHost, recorded: Recorded, place: ReplayPlace = {}): void {
  const known = shown.get(JSON.stringify(savesOf(recorded)));
  if (known) {
    const { replay } = known.open;
    const wanted = { ...replay.place, ...place };
    // Going there again would start its review again.
    if (JSON.stringify(wanted) !== JSON.stringify(replay.place)) replay.goTo(wanted);
    known.panel.reveal();
    return;
  }
  fill(host, newPanel(VIEW_TYPE, untaken(`Replay of ${titleOf(recorded)}`)), recorded, place);
}

/** Brings replays back after a reload, each at its move. */
export function restoreReplays(host: ReplaysHost): vscode.Disposable {
  return restorePanels(VIEW_TYPE, (panel, kept) => {
    if (!v.is(keptSchema, kept)) return false;
    const recorded = readSave(kept.save).value;
    const expertLine = kept.expertSave ? readSave(kept.expertSave).value?.state : undefined;
    if (recorded) fill(host, panel, { ...recorded, expertLine }, kept);
    return recorded !== undefined;
  });
}

/** Starts a replay that draws through `post`, and follows the user's settings until it is disposed of. */
export function openReplay(
  host: ReplaysHost,
  recorded: Recorded,
  post: (message: ToReplay) => void,
): OpenReplay {
  const replay = new Replay(recorded, {
    platform: host.platform,
    post,
    preferences: currentPreferences,
    playOn: (playable) => host.playOn(playable),
    learn: (place) => host.learn(place),
    saveRecord: (line) => void saveRecord(() => line),
    ask: (state) => askSomeone(host, { game: recorded.game, state }),
  });
  const preferenceListener = onPreferencesChange(() => replay.draw());
  return {
    replay,
    dispose() {
      preferenceListener.dispose();
      replay.close();
    },
  };
}

/** The bot that was last asked, which is likely to be asked again after a fix. */
let lastAsked: vscode.Uri | undefined;

/** Puts a position to a player of the user's choice. A bot that a record names is never offered. */
async function askSomeone(
  { bots, platform }: ReplaysHost,
  position: GameInPlay,
): Promise<(NotedMove & { player: string }) | undefined> {
  const browse = { label: "A bot's file…" };
  const picked = await pick<{ label: string; file?: vscode.Uri }>(
    'Ask a Player',
    'Who is to move?',
    [
      ...(lastAsked ? [{ label: inert(fileName(lastAsked)), file: lastAsked }] : []),
      browse,
      ...Object.keys(position.game.npcs).map((label) => ({ label })),
    ],
  );
  const file =
    picked === browse
      ? (await vscode.window.showOpenDialog({ title: 'Choose a Bot' }))?.[0]
      : picked?.file;
  if (!picked || (picked === browse && !file)) return undefined;
  const player = file ? fileName(file) : picked.label;
  const folder = file?.scheme === 'file' ? vscode.Uri.joinPath(file, '..').fsPath : undefined;
  if (file && !isBotFile(player))
    return void notify('error', `${player} is not a JavaScript, TypeScript, Python or Java file.`);
  if (file && !bots.mayRun([player], folder)) return undefined;
  lastAsked = file ?? lastAsked;
  const runtime = { ...bots.setupToRun([player], folder), platform };
  return withProgress(`Asking ${inert(player)}`, (signal) =>
    askPlayer(position, player, runtime, signal).then(
      (answer) => ({ ...answer, player }),
      (error: unknown) => void (signal.aborted || notify('error', messageOf(error))),
    ),
  );
}

function fill(
  host: ReplaysHost,
  panel: vscode.WebviewPanel,
  recorded: Recorded,
  place: ReplayPlace,
): void {
  const saves = savesOf(recorded);
  const key = JSON.stringify(saves);
  const post = loadPage<ToReplay>(panel, host.extensionUri, (message) => {
    open.replay.receive(message);
    if (readMessage(FROM_REPLAY, message)?.type === 'ready') post({ type: 'keep', kept: saves });
    post({ type: 'keep', kept: open.replay.place });
  });
  const open = openReplay(host, recorded, post);
  open.replay.goTo(place);
  panel.iconPath = iconOf(host.extensionUri, recorded.game.id);
  shown.set(key, { panel, open });
  panel.onDidDispose(() => {
    if (shown.get(key)?.panel === panel) shown.delete(key);
    open.dispose();
  });
}
