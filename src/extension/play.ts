import * as vscode from 'vscode';
import { seedText } from '../engine/files/values.ts';
import type { GameId } from '../engine/game.ts';
import { freshSeed } from '../runner/seed.ts';
import type { App } from './app.ts';
import { gameFromFile, offerToPlay } from './openGame.ts';

/** "Play Whist" and "Play Three Trios". */
export async function play(app: App, id: GameId, clicked?: unknown): Promise<void> {
  const playable = await gameFromFile(app, id, clicked);
  if (playable) app.tables.open(playable);
}

/** "Rerun Last Game": the same settings and seed, whatever has become of the file. */
export function rerunLastGame(app: App, last = app.tables.lastGame): void {
  if (last)
    app.tables.open({ game: last.game, origin: last.origin, state: last.game.rewind(last.state) });
  else void offerToPlay(app, 'There is no game to rerun yet.', 'whist');
}

/** "Play with Seed…": the last game's settings, or a file's when there is none, with a typed seed. */
export async function playWithSeed(app: App): Promise<void> {
  const base = app.tables.lastGame ?? (await gameFromFile(app, 'any'));
  if (!base) return;
  const typed = await vscode.window.showInputBox({
    title: `Play ${base.game.title} with Seed`,
    prompt: 'Any text. The same seed deals the same cards; leave it blank for a fresh one.',
    value: base.state.settings.seed,
  });
  if (typed === undefined) return;
  const seed = seedText.parse(typed.trim()) ?? freshSeed();
  app.tables.open({
    game: base.game,
    origin: base.origin,
    state: base.game.deal(base.state, seed),
  });
}
