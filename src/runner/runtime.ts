/** A bot's time and memory unless the user changes them. */
export const DEFAULT_BOT_LIMITS = { moveTime: 5000, memory: 256 } as const;

/** The least and the most that the user may make of a bot's limits. */
export const BOT_LIMIT_RANGES = { moveTime: [10, 3_600_000], memory: [32, 65_536] } as const;

/** How users' bots are run. It is plain data, so that a worker can be given it. */
export interface BotOptions {
  /** The folder that bots' paths start from. */
  readonly folder: string;
  /** Milliseconds for a move. */
  readonly moveTime: number;
  /** Megabytes. */
  readonly memory: number;
  /** Opens Node's inspector and lifts the time limit; `wait` also holds the bot until one attaches. */
  readonly debug?: 'open' | 'wait';
}

/** What it takes to run players away from the calling thread. */
export interface Runtime {
  /** The folder of the built programs. */
  readonly programs: string;
  readonly bots: BotOptions;
  /** Takes each line that a bot prints. */
  readonly print: (line: string) => void;
}
