import * as vscode from 'vscode';
import { flagEntry } from '../../engine/files/properties.ts';
import type { Dealer } from '../files/dealer.ts';
import { writeAndShow } from '../files/documents.ts';
import type { Family } from '../games/family.ts';
import { FAMILIES, titleOfFamily } from '../games/index.ts';
import { askWhereToSave, pickGame } from '../window/dialogs.ts';
import { fileName, notify } from '../window/notifications.ts';

/** "New Bot…": writes a commented bot that already plays, and opens it. */
export async function newBot(extensionUri: vscode.Uri, dealer: Dealer): Promise<void> {
  const family = await pickGame('New Bot', FAMILIES, titleOfFamily);
  const file = family && (await askWhereToSave('my-bot.mjs', { 'ES module': ['mjs'] }));
  if (!family || !file) return;

  const example = await vscode.workspace.fs.readFile(
    vscode.Uri.joinPath(extensionUri, 'configs', 'bots', `${family.name}.mjs`),
  );
  const starter = new TextDecoder()
    .decode(example)
    .replace('./bots/NAME.mjs', () => `./${fileName(file)}`);
  await writeAndShow(file, starter);
  void offerAGame(dealer, family, file);
}

async function offerAGame(
  dealer: Dealer,
  { members, botSeat }: Family,
  file: vscode.Uri,
): Promise<void> {
  if (await notify('info', `${fileName(file)} is ready to play.`, 'Play Against It'))
    await dealer.playFlags(members[0].id, flagEntry('Bot', botSeat, `./${fileName(file)}`), file);
}
