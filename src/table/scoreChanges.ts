import type { Game, GameTypes } from '../engine/play/game.ts';
import type { ScoreChanges } from '../protocol/replay.ts';

/** Each seat's score through a game, for a chart. */
export function scoreChanges<T extends GameTypes>(
  game: Game<T>,
  history: readonly T['state'][],
): ScoreChanges {
  return game.seats.map((seat) => {
    const scores = history.map((state) => game.score(state, seat));
    return [...scores.entries()].filter(([move, score]) => score !== scores[move - 1]);
  });
}
