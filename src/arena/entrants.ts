import { isBot } from '../engine/play/bots.ts';
import type { Game, GameTypes, PlayerMaker } from '../engine/play/game.ts';
import { npcOfType } from '../engine/play/session.ts';
import type { BotOptions, RunningBot, StartBot } from '../platform/platform.ts';
import { startLabelledBot, tellEnding } from '../runner/bots.ts';
import { RemotePlayer } from '../runner/remotePlayer.ts';
import type { Runtime } from '../runner/runtime.ts';
import type { EntrantTally } from './tally.ts';

/** An entrant's player for one game, which adds its moves and its time to the entrant's totals. */
export interface Entered {
  readonly create: PlayerMaker<GameTypes>;
  readonly finish?: () => Promise<void>;
}

/** Who is entered, and where. */
export interface EntrantSeat {
  readonly type: string;
  /** The types of all the players. */
  readonly players: readonly string[];
  readonly entrant: number;
  readonly seat: GameTypes['seat'];
  /** Whether later games begin with the same hidden cards, which this one brings to light. */
  readonly repeatsHiddenCards: boolean;
  readonly totals: EntrantTally;
}

/** The players that one thread runs for an arena. */
export class Entrants {
  /** A bot outlives the batch that started it, so it prints through whichever is running. */
  print: Runtime['print'] = () => undefined;
  readonly #startBot: StartBot | undefined;
  /** A bot serves many games, but in one seat only: a second seat of a deal would show it other hands. */
  readonly #bots = new Map<string, RunningBot>();
  /** By path, a bot that could not load. It gives the same fault in every game. */
  readonly #failedToLoad = new Map<string, RunningBot>();
  #isClosed = false;

  constructor(startBot: StartBot | undefined) {
    this.#startBot = startBot;
  }

  /** Makes an entrant's player for one game. */
  enter(game: Game<GameTypes>, entry: EntrantSeat, options: BotOptions): Entered {
    if (this.#isClosed) throw new Error('The arena has closed.');
    return isBot(entry.type) ? this.#enterBot(game.id, entry, options) : enterNpc(game, entry);
  }

  /** Ends the bots, and waits until they have gone. */
  async dismiss(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#bots.values()].map((bot) => bot.stop()));
  }

  #enterBot(entry: EntrantSeat, options: BotOptions): Entered {
    const { type, repeatsHiddenCards, totals } = entry;
    const bot = this.#failedToLoad.get(type) ?? this.#botFor(entry, options);
    const timeBefore = bot.thinkingTime;
    const player = new RemotePlayer((call) => {
      if (call.turn) totals.moves++;
      return bot.call(call);
    });
    return {
      create: player.create,
      finish: async () => {
        await tellEnding(bot, player, this.print);
        totals.milliseconds += bot.thinkingTime - timeBefore;
        if (bot.couldNotLoad) this.#failedToLoad.set(type, bot);
        if (repeatsHiddenCards) await bot.stop();
      },
    };
  }

  #botFor({ type, players, entrant, seat }: EntrantSeat, bots: BotOptions): RunningBot {
    const key = `${entrant}/${seat}`;
    const known = this.#bots.get(key);
    if (known && !known.hasEnded) return known;
    const print = (line: string): void => this.print(line);
    const bot = startLabelledBot(
      this.#startBot,
      type,
      { bots, print },
      { players, number: this.#bots.size },
    );
    this.#bots.set(key, bot);
    return bot;
  }
}

function enterNpc(game: Game<GameTypes>, { type, totals }: EntrantSeat): Entered {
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
