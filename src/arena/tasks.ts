import type { StartBot } from '../platform/platform.ts';
import type { Runtime } from '../runner/runtime.ts';
import { playBlocks, type Batch, type PlayedBatch } from './blocks.ts';
import { Entrants } from './entrants.ts';
import { playSitting, type PlayedGame, type Sitting } from './tournament/sitting.ts';

/** A line that a bot has printed, or null for a game that has ended. */
type SittingNews = string | null;

/** What a thread does for an arena or a tournament. Its news is the lines that bots print. */
export type ArenaTasks = {
  playBlocks(batch: Batch, print: Runtime['print']): Promise<PlayedBatch>;
  playSitting(sitting: Sitting, tell: (news: SittingNews) => void): Promise<PlayedGame[]>;
  /** Ends the thread's bots and waits for them, since no other thread could reap their processes. */
  dismissBots(input: undefined, print: Runtime['print']): Promise<void>;
};

/** One thread's tasks. */
export function arenaTasks(startBot: StartBot | undefined): ArenaTasks {
  const entrants = new Entrants(startBot);
  return {
    playBlocks(batch, print) {
      entrants.print = print;
      return playBlocks(batch, entrants);
    },
    playSitting(sitting, tell) {
      entrants.print = tell;
      return playSitting(sitting, entrants, () => tell(null));
    },
    dismissBots(_, print) {
      entrants.print = print;
      return entrants.dismiss();
    },
  };
}
