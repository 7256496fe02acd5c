import { messageOf } from '../engine/words.ts';
import type { RunningBot, StartBot } from '../platform/platform.ts';
import type { BotSetup } from './runtime.ts';
import { shortName } from './shortName.ts';

/** Where a bot sits among the others. */
export interface BotCompany {
  /** The game's id. */
  readonly game: string;
  /** The types of all the players, from which its output must be told apart. */
  readonly players: readonly string[];
  /** Differs among the bots that run at once. */
  readonly number: number;
}

/** Starts a user's bot, whose printed lines are labelled with its name. */
export function startLabelledBot(
  startBot: StartBot | undefined,
  type: string,
  { bots, print }: BotSetup,
  { game, players, number }: BotCompany,
): RunningBot {
  if (!startBot) throw new Error(`${type} is a program, and none can be run here.`);
  // Everyone is seated by the time of the first line.
  let label: string | undefined;
  return startBot({
    ...bots,
    type,
    game,
    number,
    print: (line) => print(`[${(label ??= shortName(type, players))}] ${line}`),
  });
}

/** Tells a bot the last events of its game. A fault now decides nothing, and is only printed. */
export async function tellEnding(
  bot: RunningBot,
  player: { flush(): Promise<void> },
  print: BotSetup['print'],
): Promise<void> {
  if (bot.hasEnded) return;
  await player.flush().catch((error: unknown) =>
    messageOf(error)
      .split('\n')
      .forEach((line) => print(line)),
  );
}
