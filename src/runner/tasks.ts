import type { GameId } from '../engine/game.ts';
import { GAMES } from '../engine/games.ts';
import { npcOfType } from '../engine/session.ts';
import { hintFor } from '../engine/whist/review.ts';
import { playBlocks } from './arena/blocks.ts';
import { dismissBots } from './arena/entrants.ts';
import { servePlayer, type PlayerCall } from './remotePlayer.ts';
import { tellTriosReview, tellWhistReview } from './review.ts';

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

/** What an `EngineWorker` can do. A task takes its input, and a function to tell news with. */
export const TASKS = {
  callNpc,
  playBlocks,
  dismissBots,
  hintWhist: hintFor,
  reviewWhist: tellWhistReview,
  reviewTrios: tellTriosReview,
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
