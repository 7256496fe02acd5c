import { spawnSync } from 'node:child_process';

/**
 * Whether a bot leads a group of processes, which those that it starts join. Windows has no groups,
 * but there Node ties a child's life to its parent's.
 */
export const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** In desktop VS Code the running program is Electron, which this environment turns into plain Node. */
export const PLAIN_NODE = { ELECTRON_RUN_AS_NODE: '1' } as const;

/** Ends a bot's process at once, and with it those that it started. */
export function endProcessGroup(leader: number): void {
  try {
    process.kill(HAS_PROCESS_GROUPS ? -leader : leader, 'SIGKILL');
  } catch {
    // All of them have ended already.
  }
}

/** The same from outside the bot, where a program that is not Node can be reached on Windows too. */
export function endProcessTree(leader: number): void {
  if (HAS_PROCESS_GROUPS) endProcessGroup(leader);
  else spawnSync('taskkill', ['/pid', String(leader), '/t', '/f'], { windowsHide: true });
}
