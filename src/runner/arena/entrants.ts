import { isBot, type Game, type GameTypes, type PlayerMaker } from '../../engine/game.ts';
import { npcOfType } from '../../engine/session.ts';
import { BotProcess } from '../bot/process.ts';
import { RemotePlayer } from '../remotePlayer.ts';
import type { Runtime } from '../runtime.ts';
import type { EntrantTally } from './tally.ts';

/** An entrant's player for one game, which adds its moves and its time to the entrant's totals. */
export interface Entered {
  readonly create: PlayerMaker<GameTypes>;
  readonly finish?: () => Promise<void>;
}

/** Who is entered, and where. */
export interface Entry {
  readonly type: string;
  readonly entrant: number;
  readonly rotation: number;
  readonly totals: EntrantTally;
}

// A bot's process serves many games, but one rotation only: to see a deal from two seats would
// show it the other hands.
const botProcesses = new Map<string, BotProcess>();
let isClosed = false;
let printLine: Runtime['print'];

/** Makes an entrant's player for one game. */
export function enter(game: Game<GameTypes>, entry: Entry, runtime: Runtime): Entered {
  if (isClosed) throw new Error('The arena has closed.');
  printLine = runtime.print;
  return isBot(entry.type) ? bot(entry, runtime) : npc(game, entry);
}

/** Ends this thread's bots and waits for them, since no other thread could reap their processes. */
export async function dismissBots(): Promise<void> {
  isClosed = true;
  await Promise.all([...botProcesses.values()].map((process) => process.stop()));
}

function npc(game: Game<GameTypes>, { type, totals }: Entry): Entered {
  return {
    create(place) {
      const player = npcOfType(game, type)(place);
      return {
        observe: player.observe?.bind(player),
        choose(view, random) {
          const start = performance.now();
          const move = player.choose(view, random);
          totals.milliseconds += performance.now() - start;
          totals.moves++;
          return move;
        },
      };
    },
  };
}

function bot({ type, entrant, rotation, totals }: Entry, runtime: Runtime): Entered {
  const key = `${entrant}/${rotation}`;
  const known = botProcesses.get(key);
  // It outlives the batch that started it, so it prints through whichever is running.
  const process =
    known && !known.hasEnded
      ? known
      : new BotProcess(type, { ...runtime, print: (line) => printLine(line) }, botProcesses.size);
  botProcesses.set(key, process);
  const timeBefore = process.thinkingTime;
  const player = new RemotePlayer((call) => {
    if (call.turn) totals.moves++;
    return process.call(call);
  });
  return {
    create: player.create,
    async finish() {
      await process.hearOut(player);
      totals.milliseconds += process.thinkingTime - timeBefore;
    },
  };
}
