import * as vscode from 'vscode';
import { seedText } from '../../engine/files/values.ts';
import { freshSeed } from '../../platform/chance.ts';
import { redealOf, rerunOf, type Playable } from '../../store/playable.ts';
import type { Dealer } from '../files/dealer.ts';
import { FAMILIES } from '../games/index.ts';
import type { Tables } from '../panels/tables.ts';

/** "Rerun Last Game": the same settings and seed, whatever has become of the file. */
export async function rerunLastGame(
  tables: Tables,
  dealer: Dealer,
  chosen?: Playable,
): Promise<void> {
  const last = chosen ?? (await tables.lastGame());
  if (last) tables.open(rerunOf(last));
  else void dealer.offerToPlay('There is no game to rerun yet.', FAMILIES[0]);
}

/** "Play with Seed…": the last game's settings, or a file's when there is none, with a typed seed. */
export async function playWithSeed(tables: Tables, dealer: Dealer): Promise<void> {
  const base = (await tables.lastGame()) ?? (await dealer.dealFile());
  if (!base) return;
  const typed = await vscode.window.showInputBox({
    title: `Play ${base.game.title} with Seed`,
    prompt: 'Any text. The same seed deals the same cards; leave it blank for a fresh one.',
    value: base.state.settings.seed,
  });
  if (typed === undefined) return;
  tables.open(redealOf(base, seedText.parse(typed.trim()) ?? freshSeed()));
}
