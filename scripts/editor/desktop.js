import { existsSync } from 'node:fs';
import { findOnPath } from '../system/processes.js';

/** macOS has `code` on the path only for those who have asked VS Code to put it there. */
const ON_MACOS = '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code';

/** Tells whether a desktop program could open a window here. */
export function hasDisplay() {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

/** Returns the `code` command, when desktop VS Code is installed and could open a window. */
export function findDesktopVsCode() {
  if (!hasDisplay()) return undefined;
  return findOnPath('code') ?? (existsSync(ON_MACOS) ? ON_MACOS : undefined);
}
