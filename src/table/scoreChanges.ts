import { nameOfSide, sidesOf, type Game, type GameTypes } from '../engine/play/game.ts';
import type { ScoreChanges } from '../protocol/replay.ts';

/** Each side's score through a game, for a chart. */
export function scoreChanges<T extends GameTypes>(
  game: Game<T>,
  history: readonly T['state'][],
): ScoreChanges {
  return sidesOf(game).map(([seat]) => {
    const scores = history.map((state) => game.score(state, seat));
    return {
      name: nameOfSide({ game, state: history[0] as T['state'] }, seat),
      changes: [...scores.entries()].filter(([move, score]) => score !== scores[move - 1]),
    };
  });
}
