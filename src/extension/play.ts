import * as vscode from 'vscode';
import { seedText } from '../engine/files/values.ts';
import type { GameId } from '../engine/game.ts';
import { freshSeed } from '../platform/chance.ts';
import { redealOf, rerunOf, type Playable } from '../store/playable.ts';
import type { App } from './app.ts';
import { gameFromFile, offerToPlay } from './openGame.ts';

/** "Play Whist" and "Play Three Trios". */
export async function play(app: App, id: GameId, clicked?: unknown): Promise<void> {
  const playable = await gameFromFile(app, id, clicked);
  if (playable) app.tables.open(playable);
}

/** "Rerun Last Game": the same settings and seed, whatever has become of the file. */
export async function rerunLastGame(app: App, chosen?: Playable): Promise<void> {
  const last = chosen ?? (await app.tables.lastGame());
  if (last) app.tables.open(rerunOf(last));
  else void offerToPlay(app, 'There is no game to rerun yet.', 'whist');
}

/** "Play with Seed…": the last game's settings, or a file's when there is none, with a typed seed. */
export async function playWithSeed(app: App): Promise<void> {
  const base = (await app.tables.lastGame()) ?? (await gameFromFile(app, 'any'));
  if (!base) return;
  const typed = await vscode.window.showInputBox({
    title: `Play ${base.game.title} with Seed`,
    prompt: 'Any text. The same seed deals the same cards; leave it blank for a fresh one.',
    value: base.state.settings.seed,
  });
  if (typed === undefined) return;
  const seed = seedText.parse(typed.trim()) ?? freshSeed();
  app.tables.open(redealOf(base, seed));
}
