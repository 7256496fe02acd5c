import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  isBot,
  type Game,
  type GameId,
  type GameTypes,
  type Match,
  type PlayerMaker,
} from '../../engine/game.ts';
import { GAMES } from '../../engine/games.ts';
import { makeRecord, recordText } from '../../engine/record.ts';
import { npcOfType, playGame } from '../../engine/session.ts';
import { BotProcess } from '../bot/process.ts';
import { RemotePlayer } from '../remotePlayer.ts';
import type { Runtime } from '../runtime.ts';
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

// A bot's process serves many games, but one rotation only: to see a deal from two seats would
// show it the other hands.
const botProcesses = new Map<string, BotProcess>();
let printLine: Runtime['print'] = () => undefined;

/** Plays a batch. In each block, every entrant plays the same deals from every seat. */
export async function playBlocks(batch: Batch, print: Runtime['print']): Promise<Tally> {
  printLine = print;
  const game = GAMES[batch.game];
  const tally = emptyTally(game.seats.length);
  for (let block = batch.firstBlock; block < batch.firstBlock + batch.blockCount; block++) {
    const before = tally.entrants.map(({ wins }) => wins);
    for (const rotation of game.seats.keys()) await playOneGame(batch, block, rotation, tally);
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
  block: number,
  rotation: number,
  tally: Tally,
): Promise<void> {
  const game = GAMES[batch.game];
  const { seats } = game;
  const seated = seatingOf(seats.length, block, rotation).map((entrant, place) => {
    const { type } = game.occupant(batch.start, seats[entrant] as GameTypes['seat']);
    const totals = tally.entrants[entrant] as EntrantTally;
    const player = isBot(type)
      ? bot(type, `${entrant}/${rotation}`, batch, totals)
      : npc(game, type, totals);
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

/** An entrant's player for one game, which adds its moves and its time to the entrant's totals. */
interface Entered {
  readonly create: PlayerMaker<GameTypes>;
  readonly finish?: () => Promise<void>;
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

function bot(path: string, key: string, batch: Batch, totals: EntrantTally): Entered {
  const known = botProcesses.get(key);
  const process =
    known && !known.hasEnded
      ? known
      : new BotProcess(path, { ...batch.runtime, print: (line) => printLine(line) });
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
