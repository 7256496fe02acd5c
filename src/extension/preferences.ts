import * as vscode from 'vscode';
import { SPEEDS, type Speed } from '../protocol/messages.ts';

const SECTION = 'whist';

/** The speed that the user last chose. */
export function preferredSpeed(): Speed {
  const setting = vscode.workspace.getConfiguration(SECTION).get('speed');
  return SPEEDS.find((speed) => speed === setting) ?? 'normal';
}

/** Stores a speed in the settings, at the level that decides it. */
export function rememberSpeed(speed: Speed): void {
  const settings = vscode.workspace.getConfiguration(SECTION);
  const isSetByWorkspace = settings.inspect('speed')?.workspaceValue !== undefined;
  // VS Code itself tells the user when the settings file cannot be written.
  settings.update('speed', speed, !isSetByWorkspace).then(undefined, () => undefined);
}

/** Calls a listener whenever a setting of this extension changes. */
export function onPreferencesChange(listener: () => void): vscode.Disposable {
  return vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration(SECTION)) listener();
  });
}
