import { suitOf, type Card } from '../tricks/card.ts';
import { shuffleFor } from '../tricks/dealer.ts';
import type { TrickMove } from '../tricks/moveText.ts';
import { afterDeal, dealHands, firstDeal, seatToPlay } from '../tricks/rules.ts';
import type { Seat } from '../tricks/seat.ts';
import type { TrickDeal, TrickState } from '../tricks/state.ts';
import { movePlayed, resultOfDeal } from './bidding.ts';
import type { OhHellSettings } from './settings.ts';

/** A deal of Oh Hell. The seat after the dealer bids first, and leads. */
export interface OhHellDeal extends TrickDeal {
  readonly dealer: Seat;
  /** The card that made its suit trumps and takes no part, or null when none was turned. */
  readonly turnUp: Card | null;
  readonly bids: readonly number[];
}

/** A game of Oh Hell at one moment, hidden cards and all. */
export interface OhHellState extends TrickState<OhHellDeal> {
  readonly settings: OhHellSettings;
}

/** A game before its first bid. */
export function startOhHell(
  settings: OhHellSettings,
  recordedDeals: readonly OhHellDeal[] = [],
): OhHellState {
  return { settings, recordedDeals, ...firstDeal(dealOfNumber({ settings, recordedDeals }, 0)) };
}

/** Makes a bid or plays a card, for the seat whose turn it is. */
export function playMove(state: OhHellState, move: TrickMove): OhHellState {
  const after = { ...state, ...movePlayed(state, move) };
  if (seatToPlay(after) !== null) return after;
  const { points } = resultOfDeal(after);
  const scored = { ...after, scores: after.scores.map((score, seat) => score + points[seat]) };
  return afterDeal<OhHellState>(scored, state.settings.handSizes.length, (number) =>
    dealOfNumber(state, number, state.deal),
  );
}

function dealOfNumber(
  { settings, recordedDeals }: Pick<OhHellState, 'settings' | 'recordedDeals'>,
  dealNumber: number,
  previous?: OhHellDeal,
): OhHellDeal {
  const recorded = recordedDeals[dealNumber];
  if (recorded) return { ...recorded, bids: [] };
  const { players, handSizes, trump: rule } = settings;
  const { dealer, leader, pack } = shuffleFor(settings, dealNumber, previous);
  const size = handSizes[dealNumber] as number;
  const turnUp = (rule === 'turnUp' ? pack[players.length * size] : null) ?? null;
  const trump =
    rule === 'turnUp' ? turnUp && suitOf(turnUp) : (rule[dealNumber % rule.length] ?? null);
  return { dealer, leader, turnUp, trump, hands: dealHands(pack, players.length, size), bids: [] };
}
