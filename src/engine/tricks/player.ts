import type { Random } from '../play/player.ts';
import type { Card, Suit } from './card.ts';
import type { BySeat, Seat } from './seat.ts';
import type { Play } from './trick.ts';

/** What a seat sees on its turn in any trick game. It holds no history: each player keeps its own. */
export interface TrickView<Trump extends Suit | null = Suit | null, Move = Card> {
  readonly hand: readonly Card[];
  readonly legal: readonly Move[];
  readonly trump: Trump;
  readonly trick: readonly Play[];
  readonly scores: BySeat<number>;
}

/** What a seat hears of a new deal, in any trick game. */
export interface DealEvent<Trump extends Suit | null = Suit | null> {
  type: 'deal';
  hand: readonly Card[];
  trump: Trump;
  leader: Seat;
}

/** What everyone hears of the play, in any trick game. */
export type TrickEvent =
  | { type: 'play'; seat: Seat; card: Card }
  | { type: 'trick'; winner: Seat; scores: BySeat<number> };

/** What everyone hears as a deal is scored and as the game ends, where each seat plays for itself. */
export type ResultEvent =
  | { type: 'score'; tricks: BySeat<number>; points: BySeat<number>; scores: BySeat<number> }
  | { type: 'end'; winner: Seat | 'draw'; scores: BySeat<number> };

/** A player that tells its knowledge of every event, and chooses from that alone. */
export function playerWith<Event, Knowledge, Move>(
  knowledge: Knowledge & { observe(event: Event): void },
  choose: (knowledge: Knowledge, random: Random) => Move,
): { observe(event: Event): void; choose(view: unknown, random: Random): Move } {
  return {
    observe: (event) => knowledge.observe(event),
    choose: (_view, random) => choose(knowledge, random),
  };
}
