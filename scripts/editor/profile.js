import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/**
 * The folders in which one editor keeps its state.
 * @typedef {{ home: string, userData: string, extensions: string }} Profile
 */

/** With these the editor opens on an empty window, contacts nobody and saves only when told to. */
const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'git.enabled': false,
  'extensions.autoCheckUpdates': false,
  'json.schemaDownload.enable': false,
  'npm.fetchOnlinePackageInfo': false,
  'remote.autoForwardPorts': false,
  'files.autoSave': 'off',
};

/**
 * Lays out a profile in a folder, keeping the settings of one that is there already.
 * @param {string} home
 * @param {Record<string, unknown>} [settings]
 * @returns {Profile}
 */
export function prepareProfile(home, settings = {}) {
  const userData = path.join(home, 'user');
  const settingsFile = path.join(userData, 'User', 'settings.json');
  if (!existsSync(settingsFile)) {
    mkdirSync(path.dirname(settingsFile), { recursive: true });
    writeFileSync(settingsFile, JSON.stringify({ ...QUIET_SETTINGS, ...settings }, null, 2));
  }
  return { home, userData, extensions: path.join(home, 'extensions') };
}
