import * as v from 'valibot';
import { FROM_ANY_PAGE, index } from './messages.ts';

/** The result of an arena, in words and numbers that are ready to draw. */
export interface ArenaPage {
  readonly title: string;
  readonly faults: readonly ArenaFault[];
  readonly summary: string;
  readonly verdict: string;
  readonly remarks: readonly string[];
  /** The win rate of an entrant who is as good as the others. */
  readonly par: number;
  readonly headings: readonly string[];
  readonly entrants: readonly {
    readonly winRate: number;
    readonly interval: readonly [low: number, high: number];
    /** One for each heading; the first is the entrant's name. */
    readonly cells: readonly string[];
    /** Its earliest lost games. */
    readonly losses: readonly string[];
  }[];
  /** The entrant whose lost games are listed until the user chooses another. */
  readonly featured: number;
}

/** An entrant's first fault. */
interface ArenaFault {
  readonly headline: string;
  /** The number of the game in which it happened. */
  readonly game: number;
  readonly text: string;
}

/** The host's message to an arena's page. */
export interface ToArena {
  readonly type: 'arena';
  readonly arena: ArenaPage;
}

export const FROM_ARENA = v.variant('type', [
  ...FROM_ANY_PAGE,
  v.object({ type: v.literal('openLoss'), entrant: index, index }),
  v.object({ type: v.literal('openFaultPlace'), fault: index, place: index }),
  v.object({ type: v.literal('repeatFault'), fault: index }),
]);

/** The messages of an arena's page, which names a link only by its place in the result. */
export type FromArena = v.InferOutput<typeof FROM_ARENA>;
