/**
 * Whether a bot leads a group of processes, which those that it starts join. Windows has no groups,
 * but there Node ties a child's life to its parent's.
 */
export const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** Ends a bot's process at once, and with it those that it started. */
export function endProcessGroup(leader: number): void {
  try {
    process.kill(HAS_PROCESS_GROUPS ? -leader : leader, 'SIGKILL');
  } catch {
    // All of them have ended already.
  }
}
