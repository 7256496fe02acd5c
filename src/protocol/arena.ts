/** The result of an arena, in words and numbers that are ready to draw. */
export interface ArenaPage {
  readonly title: string;
  readonly summary: string;
  readonly verdict: string;
  /** The win rate of an entrant who is as good as the others. */
  readonly par: number;
  readonly headings: readonly string[];
  readonly entrants: readonly {
    readonly winRate: number;
    readonly interval: readonly [low: number, high: number];
    /** One for each heading; the first is the entrant's name. */
    readonly cells: readonly string[];
    readonly firstFault?: string;
  }[];
  /** The first entrant's earliest lost games. */
  readonly losses: readonly string[];
}
