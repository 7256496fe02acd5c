import type { CreatePlayer, Player } from '../player.ts';
import type { Card, Suit } from './card.ts';
import type { BySeat, Seat } from './seat.ts';
import type { Play } from './trick.ts';

/** The settings that a player is told. */
export interface WhistRules {
  readonly nbStartCards: number;
  readonly winningScore: number;
  readonly enforceRules: boolean;
}

/** What a seat sees on its turn. It holds no history: each player keeps its own. */
export interface WhistView {
  readonly hand: readonly Card[];
  readonly legal: readonly Card[];
  readonly trump: Suit;
  readonly trick: readonly Play[];
  readonly scores: BySeat<number>;
}

/** What a seat hears as the game goes on. Players must ignore types that they do not know. */
export type WhistEvent =
  | { type: 'deal'; hand: readonly Card[]; trump: Suit; leader: Seat }
  | { type: 'play'; seat: Seat; card: Card }
  | { type: 'trick'; winner: Seat; scores: BySeat<number> }
  | { type: 'end'; winner: Seat; scores: BySeat<number> };

/** The types that Whist and its players exchange. */
export interface WhistPlayerTypes {
  seat: Seat;
  rules: WhistRules;
  view: WhistView;
  event: WhistEvent;
  move: Card;
}

export type WhistPlayer = Player<WhistPlayerTypes>;
export type CreateWhistPlayer = CreatePlayer<WhistPlayerTypes>;
