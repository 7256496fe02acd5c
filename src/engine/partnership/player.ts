import type { CreatePlayer, Player } from '../play/player.ts';
import type { Card } from '../tricks/card.ts';
import type { DealEvent, TrickEvent, TrickView } from '../tricks/player.ts';
import type { BySeat, Seat } from '../tricks/seat.ts';
import type { Side } from './sides.ts';

// Lists of tricks and points are by seat, and partners have the same number.

/** The settings that a player is told. The first three are there for bots written for Whist. */
export interface PartnershipRules {
  readonly nbStartCards: number;
  /** Under `deals` it is the largest safe integer. */
  readonly winningScore: number;
  readonly enforceRules: true;
  readonly game: 'partnership-whist';
  readonly honours: boolean;
  readonly rubber: boolean;
  readonly deals: number | null;
}

/** What a seat sees on its turn. It holds no history: each player keeps its own. */
export interface PartnershipView extends TrickView {
  /** The tricks of each seat's side in this deal. */
  readonly tricks: BySeat<number>;
}

/** What a seat hears as the game goes on. Players must ignore types that they do not know. */
export type PartnershipEvent =
  | (DealEvent & { dealer: Seat; turnUp: Card | null; scores: BySeat<number> })
  | TrickEvent
  | { type: 'score'; tricks: BySeat<number>; honours: BySeat<number>; scores: BySeat<number> }
  | { type: 'end'; winner: Side | 'draw'; scores: BySeat<number> };

/** The types that Partnership Whist and its players exchange. */
export interface PartnershipPlayerTypes {
  seat: Seat;
  rules: PartnershipRules;
  view: PartnershipView;
  event: PartnershipEvent;
  move: Card;
}

export type PartnershipPlayer = Player<PartnershipPlayerTypes>;
export type CreatePartnershipPlayer = CreatePlayer<PartnershipPlayerTypes>;
