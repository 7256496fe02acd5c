import * as vscode from 'vscode';
import { recordText } from '../../engine/play/record.ts';
import { messageOf } from '../../engine/words.ts';
import type { Playable } from '../../store/playable.ts';
import { askWhereToSave } from '../window/dialogs.ts';
import { fileName, notify } from '../window/notifications.ts';

/** Asks for a file, and writes to it the record of the game as `current` then gives it. */
export async function saveRecord(
  current: () => Playable,
  { game, state }: Playable = current(),
): Promise<void> {
  const suggestion = `${state.settings.seed.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 40)}${game.recordExtension}`;
  const chosen = await askWhereToSave(suggestion, { [`${game.title} record`]: ['json'] });
  if (!chosen) return;
  try {
    await vscode.workspace.fs.writeFile(
      chosen,
      new TextEncoder().encode(recordText(game, current())),
    );
  } catch (error) {
    void notify('error', `The record cannot be saved: ${messageOf(error)}`);
    return;
  }
  const opensAsTable = chosen.path.toLowerCase().endsWith(game.recordExtension);
  const advice = opensAsTable
    ? ''
    : ` End its name in ${game.recordExtension} for it to open as a table.`;
  void notify('info', `Saved ${fileName(chosen)}.${advice}`);
}
