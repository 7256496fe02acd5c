import type { GameDefinition } from '../../engine/play/definition.ts';
import { PUZZLE_GAMES, seedOfPlace } from '../../engine/puzzleSeeds.ts';

const DAILY_STEP = 7;
const DAY_MS = 86_400_000;

/** A date on the user's own calendar: `2027-01-31`. */
export function dayOf(date: Date): string {
  const atMidnight = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
  return new Date(atMidnight).toISOString().slice(0, 10);
}

/** Which puzzle everyone gets on a day. The games take turns. */
export function dailyPuzzleOf(day: string): { game: string; seed: string } {
  const { game } = PUZZLE_GAMES.at(
    (Date.parse(day) / DAY_MS) % PUZZLE_GAMES.length,
  ) as GameDefinition;
  return { game: game.id, seed: seedOfPlace({ series: day, step: DAILY_STEP }) };
}
