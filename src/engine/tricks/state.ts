import type { Settings } from '../play/rules.ts';
import type { Card, Suit } from './card.ts';
import type { BySeat, Seat } from './seat.ts';
import type { Play, Trick } from './trick.ts';

/** Each seat's cards. */
export type Hands = BySeat<readonly Card[]>;

/** The settings that every trick game has. */
export interface TrickSettings extends Settings {
  readonly players: BySeat<string>;
  readonly names: BySeat<string>;
  readonly showHands: boolean;
  /** The first deal's hands in PBN notation, or null to shuffle. */
  readonly deal?: string | null;
}

/** What chance decides before a deal is played. `trump` is null for no trumps. */
export interface TrickDeal {
  readonly trump: Suit | null;
  readonly leader: Seat;
  readonly hands: Hands;
  /** Who dealt, and the card that was turned up for trumps, in a game that has them. */
  readonly dealer?: Seat;
  readonly turnUp?: Card | null;
  /** Its number in the file of boards that it came from. */
  readonly board?: number;
  /** The bids so far, from the leader round, in a game that has any. */
  readonly bids?: readonly number[];
}

/** A deal with the tricks that have been finished in it. */
export type Played<Deal extends TrickDeal> = Deal & { readonly tricks: readonly Trick[] };

/** The cards of a deal in play, which are all that the rules of a trick look at. */
export interface CardPosition {
  readonly deal: Pick<Played<TrickDeal>, 'trump' | 'tricks'>;
  /** The cards still held. */
  readonly hands: Hands;
  readonly trick: readonly Play[];
  readonly toPlay: Seat;
}

/** A trick game at one moment, hidden cards and all. The next deal is dealt as the last one ends. */
export interface TrickState<Deal extends TrickDeal = TrickDeal> extends CardPosition {
  readonly settings: TrickSettings;
  /** Deals that came from a record. The seed deals any that follow them. */
  readonly recordedDeals: readonly Deal[];
  readonly pastDeals: readonly Played<Deal>[];
  readonly deal: Played<Deal>;
  readonly scores: BySeat<number>;
  readonly winner: Seat | 'draw' | null;
  readonly step: Step<this>;
}

/** What the last move did, or the start of the game. Players, the table and the terminal are told from this. */
export interface Step<State> {
  readonly bid?: { readonly seat: Seat; readonly bid: number };
  readonly play?: Play;
  /** The trick that the card finished. */
  readonly trick?: Trick;
  readonly startsDeal?: true;
  /** The game as the card left it, if that ended a deal and the next has since been dealt. */
  readonly beforeNewDeal?: State;
}

/** The game as its last move left it, before any new deal. */
export function afterLastMove<State extends TrickState>(state: State): State {
  const { step, settings } = state;
  return step.beforeNewDeal ? { ...step.beforeNewDeal, settings } : state;
}

/** The most recent finished trick, which may be the last of the deal before. */
export function lastTrick(state: TrickState): Trick | undefined {
  return state.deal.tricks.at(-1) ?? state.pastDeals.at(-1)?.tricks.at(-1);
}

/** "Deal 2", or "Board 8": the deal of an index, or else the present one. */
export function dealName({ pastDeals, deal }: TrickState, index = pastDeals.length): string {
  const { board } = pastDeals[index] ?? deal;
  return board ? `Board ${board}` : `Deal ${index + 1}`;
}

/** Each deal so far, with its cards in the order of play. */
export function dealsSoFar<Deal extends TrickDeal>(
  state: TrickState<Deal>,
): (Played<Deal> & { plays: Card[] })[] {
  return [...state.pastDeals, state.deal].map((deal) => {
    const finished = deal.tricks.flatMap((trick) => trick.plays);
    const plays = deal === state.deal ? [...finished, ...state.trick] : finished;
    return { ...deal, plays: plays.map((play) => play.card) };
  });
}

/** Whether the present deal came from the seed, after the last that a record held. */
export function isPastRecord({ pastDeals, recordedDeals }: TrickState): boolean {
  return pastDeals.length >= recordedDeals.length;
}

/** The fields that every trick game's record has. `Deal` is those of a deal, but for its cards. */
export interface TrickRecord<State extends TrickState, Deal> {
  readonly settings: State['settings'];
  /** `hands` are by seat, and `plays` in the order of play. */
  readonly deals: readonly (Deal & { readonly plays: readonly Card[] })[];
  readonly scores: BySeat<number>;
  readonly winner: State['winner'];
}
