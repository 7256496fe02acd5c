import type { Game, GameId, GameTypes, Match } from '../../engine/game.ts';
import { GAMES } from '../../engine/games.ts';
import { makeRecord, recordText } from '../../engine/record.ts';
import { playGame } from '../../engine/session.ts';
import type { Runtime } from '../runtime.ts';
import { enter } from './entrants.ts';
import { entrantsOf, gameOfNumber } from './seating.ts';
import { emptyTally, wantsLosses, type EntrantTally, type Tally } from './tally.ts';

/** A run of blocks for one worker to play. */
export interface Batch {
  readonly game: GameId;
  /** A game whose players are the entrants, and whose seed is the arena's. */
  readonly start: GameTypes['state'];
  readonly firstBlock: number;
  readonly blockCount: number;
  readonly runtime: Omit<Runtime, 'print'>;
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

/** Plays a batch. In each block, every entrant plays the same deals from every seat. */
export async function playBlocks(batch: Batch, print: Runtime['print']): Promise<PlayedBatch> {
  const runtime = { ...batch.runtime, print };
  const game = GAMES[batch.game];
  const size = game.seats.length;
  const tally = emptyTally(size);
  const records = [];
  for (let block = batch.firstBlock; block < batch.firstBlock + batch.blockCount; block++) {
    const before = tally.entrants.map(({ wins }) => wins);
    for (const rotation of game.seats.keys()) {
      const match = await playOneGame(batch, runtime, block * size + rotation + 1, tally);
      if (batch.keepsRecords) records.push(recordText(game, match));
    }
    const [first = 0, second = 0] = tally.entrants.map((entrant, index) => {
      const wins = entrant.wins - (before[index] ?? 0);
      entrant.winsSquared += wins ** 2;
      return wins;
    });
    tally.leadSquared += (first - second) ** 2;
    tally.blocks++;
  }
  return { tally, records };
}

async function playOneGame(
  batch: Batch,
  runtime: Runtime,
  number: number,
  tally: Tally,
): Promise<Match<GameTypes>> {
  const game = GAMES[batch.game];
  const arena = { game, state: batch.start };
  const entrants = entrantsOf(arena);
  const { start, seating } = gameOfNumber(arena, number);
  const repeatsHiddenCards = game.fixesCards(start) && !game.hasOpenHands;
  const seated = seating.map((entrant, place) => {
    const seat = game.seats[place] as GameTypes['seat'];
    const totals = tally.entrants[entrant] as EntrantTally;
    const player = enter(game, { entrants, entrant, seat, repeatsHiddenCards, totals }, runtime);
    return { seat, entrant, totals, ...player };
  });
  const occupantOf = (seat: GameTypes['seat']): (typeof seated)[number] =>
    seated[game.seats.indexOf(seat)] as (typeof seated)[number];
  const match = await playGame(game, start, {
    playerFor: (seat) => occupantOf(seat).create,
    onRevoke: (seat) => occupantOf(seat).totals.revokes++,
  });
  for (const { finish } of seated) if (finish) await finish();

  const winner = winnerOf(game, match);
  if (winner === 'draw') tally.draws++;
  for (const { seat, entrant, totals } of seated) {
    totals.points += game.score(match.state, seat);
    if (seat === winner) totals.wins++;
    else if (winner !== 'draw' && batch.keepsLosses[entrant] && wantsLosses(totals))
      totals.losses.push({ game: number, seat, record: makeRecord(game, match) });
    if (seat === match.stopped?.seat) {
      totals.faults++;
      totals.firstFault ??= { game: number, reason: match.stopped.reason };
    }
  }
  return match;
}

/** A game that a fault stopped goes to the best placed of the others, if one is ahead. */
function winnerOf(
  game: Game<GameTypes>,
  { state, stopped }: Match<GameTypes>,
): GameTypes['seat'] | null {
  if (!stopped) return game.winner(state);
  const others = game.seats.filter((seat) => seat !== stopped.seat);
  const best = Math.max(...others.map((seat) => game.score(state, seat)));
  const leaders = others.filter((seat) => game.score(state, seat) === best);
  return leaders.length === 1 ? (leaders[0] ?? null) : null;
}
