import * as vscode from 'vscode';
import { MAX_FILE_BYTES } from '../engine/files/limits.ts';
import { andThen } from '../engine/files/problem.ts';
import { seedText } from '../engine/files/values.ts';
import { hasWhistKeys, readWhistConfig } from '../engine/whist/config.ts';
import { startWhist } from '../engine/whist/rules.ts';
import { freshSeed } from '../runner/seed.ts';
import { PRESENTERS, type Playable } from '../table/games.ts';
import type { App } from './app.ts';
import { readDocument } from './documents.ts';
import { chooseGameFile } from './gameFiles.ts';
import { notify, reportProblems } from './notifications.ts';

/** "Play Whist". */
export async function playWhist(app: App, clicked?: unknown): Promise<void> {
  const playable = await whistFromFile(app, clicked);
  if (playable) app.tables.open(playable);
}

/** "Rerun Last Game": the same settings and seed, whatever has become of the file. */
export async function rerunLastGame(app: App): Promise<void> {
  const last = await app.store.latest();
  if (last) {
    app.tables.open({ ...last, state: last.presenter.game.rewind(last.state) });
    return;
  }
  void notify('info', 'There is no game to rerun yet.', 'Play Whist').then(async (pressed) => {
    if (pressed !== undefined) await playWhist(app);
  });
}

/** "Play with Seed…": the last game's settings, or a file's when there is none, with a typed seed. */
export async function playWithSeed(app: App): Promise<void> {
  const base = (await app.store.latest()) ?? (await whistFromFile(app));
  if (!base) return;
  const { game } = base.presenter;
  const typed = await vscode.window.showInputBox({
    title: `Play ${game.title} with Seed`,
    prompt: 'Any text. The same seed deals the same cards; leave it blank for a fresh one.',
    value: base.state.settings.seed,
  });
  if (typed === undefined) return;
  const seed = seedText.parse(typed.trim()) ?? freshSeed();
  app.tables.open({ ...base, state: game.reseed(base.state, seed) });
}

async function whistFromFile(app: App, clicked?: unknown): Promise<Playable | undefined> {
  const search = { title: 'Play Whist', accepts: hasWhistKeys };
  const file = await chooseGameFile(app.extensionUri, clicked, search);
  if (!file) return undefined;
  const text = await readDocument(file, MAX_FILE_BYTES);
  const { value: config, problems } = andThen(text, readWhistConfig);
  void reportProblems(file, problems);
  if (!config) return undefined;
  const state = startWhist({ ...config, seed: config.seed ?? freshSeed() });
  return { presenter: PRESENTERS.whist, state };
}
