import type { GameId } from '../engine/game.ts';
import { GAMES } from '../engine/games.ts';
import { npcOfType } from '../engine/session.ts';
import { reviewTrios } from '../engine/trios/review.ts';
import { hintFor } from '../engine/whist/hints.ts';
import { reviewWhist } from '../engine/whist/review.ts';
import { playBlocks } from './arena/blocks.ts';
import { dismissBots } from './arena/entrants.ts';
import { servePlayer, type PlayerCall } from './remotePlayer.ts';

const npcs = new Map<string | number, ReturnType<typeof servePlayer>>();

/** Passes a call to the NPC of a seat, which lives on in this thread between calls. */
function callNpc(input: {
  game: GameId;
  seat: string | number;
  type: string;
  call: PlayerCall;
}): Promise<unknown> {
  const { game, seat, type, call } = input;
  if (call.place) npcs.set(seat, servePlayer(npcOfType(GAMES[game], type)));
  return npcs.get(seat)?.(call) ?? Promise.resolve();
}

/** The task that tells each of a seat's decisions as soon as a review has valued it. */
function reviewTask<State, Seat, Decision>(
  review: (state: State, seat: Seat) => Iterable<Decision>,
) {
  return (input: { state: State; seat: Seat }, tell: (decision: Decision) => void): void => {
    for (const decision of review(input.state, input.seat)) tell(decision);
  };
}

/** What an `EngineWorker` can do. A task takes its input, and a function to tell news with. */
export const TASKS = {
  callNpc,
  playBlocks,
  dismissBots,
  hintWhist: hintFor,
  reviewWhist: reviewTask(reviewWhist),
  reviewTrios: reviewTask(reviewTrios),
};

export type Tasks = typeof TASKS;

/** A request to run a task. */
export interface ToWorker {
  readonly id: number;
  readonly name: keyof Tasks;
  readonly input: unknown;
}

/** News from a task, or its end. */
export interface FromWorker {
  readonly id: number;
  readonly kind: 'news' | 'result' | 'error';
  readonly value: unknown;
}
