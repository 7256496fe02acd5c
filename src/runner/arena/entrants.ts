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
  /** The types of all the entrants. */
  readonly entrants: readonly string[];
  readonly entrant: number;
  readonly seat: GameTypes['seat'];
  /** Whether later games begin with the same hidden cards, which this one brings to light. */
  readonly repeatsHiddenCards: boolean;
  readonly totals: EntrantTally;
}

// A bot's process serves many games, but in one seat only: to see a deal from two seats would show
// it the other hands.
const botProcesses = new Map<string, BotProcess>();
/** By entrant, a process that could not load its bot. It gives the same fault in every game. */
const failedToLoad = new Map<number, BotProcess>();
let isClosed = false;
let printLine: Runtime['print'];

/** Makes an entrant's player for one game. */
export function enter(game: Game<GameTypes>, entry: Entry, runtime: Runtime): Entered {
  if (isClosed) throw new Error('The arena has closed.');
  printLine = runtime.print;
  const type = entry.entrants[entry.entrant] as string;
  return isBot(type) ? bot(type, entry, runtime) : npc(game, type, entry.totals);
}

/** Ends this thread's bots and waits for them, since no other thread could reap their processes. */
export async function dismissBots(_: undefined, print: Runtime['print']): Promise<void> {
  isClosed = true;
  printLine = print;
  await Promise.all([...botProcesses.values()].map((process) => process.stop()));
}

function npc(game: Game<GameTypes>, type: string, totals: EntrantTally): Entered {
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

function bot(type: string, entry: Entry, runtime: Runtime): Entered {
  const { entrant, repeatsHiddenCards, totals } = entry;
  const process = failedToLoad.get(entrant) ?? processFor(type, entry, runtime);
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
      if (process.couldNotLoad) failedToLoad.set(entrant, process);
      if (repeatsHiddenCards) await process.stop();
    },
  };
}

function processFor(
  type: string,
  { entrants, entrant, seat }: Entry,
  runtime: Runtime,
): BotProcess {
  const key = `${entrant}/${seat}`;
  const known = botProcesses.get(key);
  if (known && !known.hasEnded) return known;
  // It outlives the batch that started it, so it prints through whichever is running.
  const process = new BotProcess(
    type,
    { ...runtime, print: (line) => printLine(line) },
    { players: entrants, number: botProcesses.size },
  );
  botProcesses.set(key, process);
  return process;
}
