import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game, GameId, GameTypes, Match } from '../../engine/game.ts';
import { GAMES } from '../../engine/games.ts';
import { makeRecord, recordText } from '../../engine/record.ts';
import { playGame } from '../../engine/session.ts';
import type { Runtime } from '../runtime.ts';
import { enter, type Entered } from './entrants.ts';
import { seatingOf } from './seating.ts';
import { emptyTally, wantsLosses, type EntrantTally, type Tally } from './tally.ts';

/** A run of blocks for one worker to play. */
export interface Batch {
  readonly game: GameId;
  /** A game whose players are the entrants, and whose seed is the arena's. */
  readonly start: GameTypes['state'];
  readonly firstBlock: number;
  readonly blockCount: number;
  readonly runtime: Omit<Runtime, 'print'>;
  readonly keepsLosses: boolean;
  /** A folder for the record of every game. */
  readonly records?: string;
}

/** Plays a batch. In each block, every entrant plays the same deals from every seat. */
export async function playBlocks(batch: Batch, print: Runtime['print']): Promise<Tally> {
  const runtime = { ...batch.runtime, print };
  const game = GAMES[batch.game];
  const tally = emptyTally(game.seats.length);
  for (let block = batch.firstBlock; block < batch.firstBlock + batch.blockCount; block++) {
    const before = tally.entrants.map(({ wins }) => wins);
    for (const rotation of game.seats.keys())
      await playOneGame(batch, runtime, block, rotation, tally);
    const [first = 0, second = 0] = tally.entrants.map((entrant, index) => {
      const wins = entrant.wins - (before[index] ?? 0);
      entrant.winsSquared += wins ** 2;
      return wins;
    });
    tally.leadSquared += (first - second) ** 2;
    tally.blocks++;
  }
  return tally;
}

async function playOneGame(
  batch: Batch,
  runtime: Runtime,
  block: number,
  rotation: number,
  tally: Tally,
): Promise<void> {
  const game = GAMES[batch.game];
  const { seats } = game;
  const seated = seatingOf(seats.length, block, rotation).map((entrant, place) => {
    const { type } = game.occupant(batch.start, seats[entrant] as GameTypes['seat']);
    const totals = tally.entrants[entrant] as EntrantTally;
    const player = enter(game, { type, entrant, rotation, totals }, runtime);
    return { seat: seats[place] as GameTypes['seat'], entrant, type, totals, ...player };
  });
  const start = game.reseat(
    game.deal(batch.start, `${batch.start.settings.seed}/${block}`),
    seated.map(({ type }) => type),
  );
  const match = await playGame(game, start, {
    playerFor: (seat) => (seated[seats.indexOf(seat)] as Entered).create,
  });
  for (const { finish } of seated) if (finish) await finish();

  const number = block * seats.length + rotation + 1;
  const winner = winnerOf(game, match);
  if (winner === 'draw') tally.draws++;
  for (const { seat, entrant, totals } of seated) {
    totals.points += game.score(match.state, seat);
    if (seat === winner) totals.wins++;
    else if (entrant === 0 && winner !== 'draw' && batch.keepsLosses && wantsLosses(tally)) {
      tally.losses.push({ game: number, seat, record: makeRecord(game, match) });
    }
    if (seat === match.stopped?.seat) {
      totals.faults++;
      totals.firstFault ??= { game: number, reason: match.stopped.reason };
    }
  }
  if (batch.records !== undefined) {
    const name = `${String(number).padStart(6, '0')}${game.recordExtension}`;
    writeFileSync(join(batch.records, name), recordText(game, match));
  }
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
