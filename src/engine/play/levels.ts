/** The types of player that every game has, from a beginner's first win to `expert`. */
export const LEVELS = ['level1', 'level2', 'level3', 'level4', 'level5'] as const;

export type Level = (typeof LEVELS)[number];

/** A rating on the Elo scale for each of `LEVELS`, in that order. */
export type LevelRatings = readonly [number, number, number, number, number];

/** Whether a type of player is one of the levels. */
export function isLevel(type: string): type is Level {
  return LEVELS.some((level) => level === type);
}

/** "Level 3". */
export function levelName(level: Level): string {
  return `Level ${LEVELS.indexOf(level) + 1}`;
}
