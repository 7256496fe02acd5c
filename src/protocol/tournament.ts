import * as v from 'valibot';
import { FROM_ANY_PAGE, index } from './messages.ts';

/** The result of a tournament, in words and numbers that are ready to draw. */
export interface TournamentPage {
  readonly title: string;
  readonly summary: string;
  /** Whether it was cancelled, and may be taken up again. */
  readonly isUnfinished: boolean;
  readonly remarks: readonly string[];
  readonly headings: readonly string[];
  /** Best first. */
  readonly entrants: readonly {
    readonly rating: number;
    readonly interval: readonly [low: number, high: number];
    /** One for each heading; the first is the entrant's rank and name. */
    readonly cells: readonly string[];
  }[];
  /** Each entrant's score against each, or null when there are too many for a table. */
  readonly headToHead: readonly (readonly string[])[] | null;
  readonly troubles: readonly {
    readonly headline: string;
    readonly text: string;
    /** Set when there is a game to open. */
    readonly rank?: number;
  }[];
}

/** Whose games are listed, by their ranks from 0. */
const MATCH_UP = v.object({ entrant: index, opponent: v.nullable(index) });
export type MatchUp = v.InferOutput<typeof MATCH_UP>;

/** Some games of an entrant. */
export interface GameList extends MatchUp {
  readonly summary: string;
  readonly games: readonly string[];
}

/** The host's messages to a tournament's page. */
export type ToTournament =
  | { readonly type: 'tournament'; readonly tournament: TournamentPage }
  | { readonly type: 'gameList'; readonly gameList: GameList };

export const FROM_TOURNAMENT = v.variant('type', [
  ...FROM_ANY_PAGE,
  v.object({ type: v.literal('takeUp') }),
  v.object({ type: v.literal('listGames'), ...MATCH_UP.entries }),
  v.object({ type: v.literal('openGame'), index }),
  v.object({ type: v.literal('openFaultGame'), rank: index }),
  v.object({ type: v.literal('openFaultPlace'), fault: index, place: index }),
]);

/** The messages of a tournament's page, which names a link only by its place in the result. */
export type FromTournament = v.InferOutput<typeof FROM_TOURNAMENT>;
