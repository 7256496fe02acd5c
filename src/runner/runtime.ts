import type { BotOptions, Platform } from '../platform/platform.ts';

/** A bot's time and memory unless the user changes them. */
export const DEFAULT_BOT_LIMITS = { moveTime: 5000, memory: 256 } as const;

/** The least and the most that the user may make of a bot's limits. */
export const BOT_LIMIT_RANGES = { moveTime: [10, 3_600_000], memory: [32, 65_536] } as const;

/** How one game's bots are run. */
export interface BotSetup {
  readonly bots: BotOptions;
  /** Takes each line that a bot prints. */
  readonly print: (line: string) => void;
}

/** What it takes to run one game's players away from the calling thread. */
export interface Runtime extends BotSetup {
  readonly platform: Platform;
}
