import type { Game, GameInPlay } from '../engine/play/game.ts';
import { makeRecord, recordText } from '../engine/play/record.ts';
import { sidesOf } from '../engine/play/rules.ts';
import type { StartBot } from '../platform/platform.ts';
import type { Runtime } from '../runner/runtime.ts';
import { Entrants } from './entrants.ts';
import { playSitting, type PlayedGame, type Sitting } from './sitting.ts';
import { countBlock, emptyTally, wantsLosses, type Tally } from './tally.ts';

/** An arena's sitting. The games of each deal are a block. */
interface Batch extends Sitting {
  /** By entrant, whether its lost games are still wanted. */
  readonly keepsLosses: readonly boolean[];
  readonly keepsRecords: boolean;
}

/** What came of a batch. */
export interface PlayedBatch {
  readonly tally: Tally;
  /** The text of each game's record in order, if they were asked for. */
  readonly records: string[];
}

/** A tournament's sitting. */
interface Fixture extends Sitting {
  /** The house plays any sides beyond these. */
  readonly entrantCount: number;
  readonly keepsRecords: boolean;
}

/** What a thread does for an arena or a tournament. Its news is the lines that bots print. */
export type ArenaTasks = {
  playBatch(batch: Batch, print: Runtime['print']): Promise<PlayedBatch>;
  /** It tells whose each line is, and also null as each game ends. */
  playFixture(
    fixture: Fixture,
    tell: (news: [type: string, line: string] | null) => void,
  ): Promise<PlayedGame[]>;
  /** Ends the thread's bots and waits for them, since no other thread could reap their processes. */
  dismissBots(input: undefined, print: Runtime['print']): Promise<void>;
};

/** One thread's tasks, for any of some games. */
export function arenaTasks(games: readonly Game[], startBot?: StartBot): ArenaTasks {
  const entrants = new Entrants(startBot);
  function tableOf({ game: id, start }: Sitting): GameInPlay {
    const game = games.find((each) => each.id === id);
    if (!game) throw new RangeError(`There is no game ${id}.`);
    return { game, state: start };
  }

  return {
    async playBatch(batch, print) {
      entrants.print = print;
      const table = tableOf(batch);
      const { game } = table;
      const tally = emptyTally(sidesOf(game, batch.start).length);
      const policy = { playsOnFor: () => false, efforts: tally.entrants };
      const records = [];
      const block = [];
      for await (const [played, match, number] of playSitting(table, batch, entrants, policy)) {
        const { winner, faults, places } = played;
        const isDrawn = game.winner(match.state) === 'draw';
        const seats = played.seats.map((place) => game.seats(match.state)[place] ?? 0);
        const scores = seats.map((seat) => game.score(match.state, seat));
        for (const [player, totals] of tally.entrants.entries()) {
          const seat = seats[player] ?? 0;
          const reason = faults.find((fault) => fault.player === player)?.reason;
          totals.points += game.points.taken?.(match.state, seat) ?? scores[player] ?? 0;
          // A draw is among those who tied for the lead.
          const hasLost = isDrawn ? places[player] !== 0 : player !== winner;
          if (hasLost && batch.keepsLosses[player] && wantsLosses(totals))
            totals.losses.push({ game: number, seat, record: makeRecord(game, match) });
          if (reason === undefined) continue;
          totals.faults++;
          totals.firstFault ??= { game: number, reason };
        }
        if (batch.keepsRecords) records.push(recordText(game, match));
        block.push({ winner: isDrawn ? ('draw' as const) : winner, scores });
        if (block.length === seats.length) countBlock(tally, block.splice(0));
      }
      return { tally, records };
    },

    async playFixture(fixture, tell) {
      entrants.print = (line, type) => tell([type, line]);
      const { entrantCount, isTrial, keepsRecords } = fixture;
      const table = tableOf(fixture);
      const sitting = playSitting(table, fixture, entrants, {
        restartsBots: true,
        // The house plays on, so that the others' result is of a whole game.
        playsOnFor(player, reason) {
          // No entrant is to blame for the house, nor for a machine that cannot start what passed its trial.
          if (player >= entrantCount || (!isTrial && entrants.hasUnstartedBot))
            throw new Error(reason);
          return true;
        },
      });
      const results = [];
      for await (const [played, match] of sitting) {
        results.push({
          ...played,
          places: played.places.slice(0, entrantCount),
          winner: played.winner !== null && played.winner < entrantCount ? played.winner : null,
          seats: played.seats.slice(0, entrantCount),
          ...(keepsRecords && { record: makeRecord(table.game, match) }),
        });
        tell(null);
      }
      return results;
    },

    dismissBots(_, print) {
      entrants.print = print;
      return entrants.dismiss();
    },
  };
}
