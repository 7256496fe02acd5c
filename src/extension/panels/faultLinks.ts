import * as vscode from 'vscode';
import { faultPlaces } from '../../engine/play/faultPlaces.ts';
import { messageOf } from '../../engine/words.ts';
import { notify } from '../window/notifications.ts';

/** Opens one of the places that a bot's fault names, by its index among them. */
export async function openFaultPlace(fault: string, index: number): Promise<void> {
  const place = faultPlaces(fault)[index];
  if (!place) return;
  const position = new vscode.Position(place.line - 1, place.column - 1);
  try {
    await vscode.window.showTextDocument(vscode.Uri.file(place.file), {
      selection: new vscode.Range(position, position),
    });
  } catch (error) {
    await notify('error', messageOf(error));
  }
}
