import { findOnPath } from '../system/processes.js';

/** Tells whether a desktop program could open a window here. */
export function hasDisplay() {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

/** Returns the `code` command, when desktop VS Code is installed and could open a window. */
export function findDesktopVsCode() {
  return hasDisplay() ? findOnPath('code') : undefined;
}
