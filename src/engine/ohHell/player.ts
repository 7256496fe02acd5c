import type { CreatePlayer } from '../play/player.ts';
import type { Card, Suit } from '../tricks/card.ts';
import { TrickKnowledge } from '../tricks/knowledge.ts';
import type { TrickMove } from '../tricks/moveText.ts';
import type { DealEvent, ResultEvent, TrickEvent, TrickView } from '../tricks/player.ts';
import type { BySeat, Seat } from '../tricks/seat.ts';
import type { Guess } from '../tricks/world.ts';
import { bidsBySeat, OhHellWorld, type OhHellPosition, type Scoring } from './bidding.ts';

/** The settings that a player is told. */
export interface OhHellRules {
  readonly game: 'oh-hell';
  /** How many play. */
  readonly players: number;
  readonly handSizes: readonly number[];
  readonly hook: boolean;
  readonly scoring: Scoring;
}

/** What a seat sees on its turn. While it is to bid, `legal` lists numbers. */
export interface OhHellView extends TrickView<Suit | null, TrickMove> {
  /** By seat, with null for a seat that has yet to bid. */
  readonly bids: BySeat<number | null>;
  /** The tricks of each seat in this deal. */
  readonly tricks: BySeat<number>;
}

/** What a seat hears as the game goes on. Players must ignore types that they do not know. */
export type OhHellEvent =
  | (DealEvent & { dealer: Seat; turnUp: Card | null; scores: BySeat<number> })
  | { type: 'bid'; seat: Seat; bid: number }
  | TrickEvent
  | ResultEvent;

/** The types that Oh Hell and its players exchange. */
export interface OhHellPlayerTypes {
  seat: Seat;
  rules: OhHellRules;
  view: OhHellView;
  event: OhHellEvent;
  move: TrickMove;
}

export type CreateOhHellPlayer = CreatePlayer<OhHellPlayerTypes>;

/** One seat's own record of a game of Oh Hell, built from its events and nothing else. */
export class OhHellKnowledge extends TrickKnowledge {
  readonly rules: OhHellRules;
  #bidding: { leader: Seat; bids: readonly number[] } = { leader: 0, bids: [] };

  constructor({ seat, rules }: { seat: Seat; rules: OhHellRules }) {
    super(seat, rules.players);
    this.rules = rules;
  }

  /** Takes note of an event. */
  override observe(event: OhHellEvent): void {
    super.observe(event);
    if (event.type === 'bid')
      this.#bidding = { ...this.#bidding, bids: [...this.#bidding.bids, event.bid] };
    if (event.type !== 'deal') return;
    this.#bidding = { leader: event.leader, bids: [] };
    if (event.turnUp) this.setAside(event.turnUp);
  }

  /** Who bids first in this deal, and the bids from that seat round. */
  get bidding(): { readonly leader: Seat; readonly bids: readonly number[] } {
    return this.#bidding;
  }

  /** By seat, with null for a seat that has yet to bid. */
  get bids(): BySeat<number | null> {
    return bidsBySeat(this.#bidding, this.seats);
  }

  /** The position now, if a guess at the hidden cards is right. */
  positionOf({ deal, hands, trick, toPlay }: Guess): OhHellPosition {
    return { deal: { ...deal, ...this.#bidding }, hands, trick, toPlay, settings: this.rules };
  }

  worldOf(guess: Guess): OhHellWorld {
    return new OhHellWorld(this.positionOf(guess));
  }
}
