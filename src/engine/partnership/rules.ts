import type { Card } from '../tricks/card.ts';
import { cardPlayed, firstDeal, withNextDeal } from '../tricks/rules.ts';
import type { BySeat } from '../tricks/seat.ts';
import type { TrickState } from '../tricks/state.ts';
import { dealOfNumber, type PartnershipDeal } from './deal.ts';
import { honoursDealt, scoreDeal, type DealScore } from './scoring.ts';
import { goalOf, isRubber, mostDealsOf, type PartnershipSettings } from './settings.ts';
import { bySide, tricksOfSides, type Pair } from './sides.ts';

const GAMES_FOR_A_RUBBER = 2;
const NOTHING = bySide(() => 0);

/** A game or a rubber of Partnership Whist at one moment, hidden cards and all. */
export interface PartnershipState extends TrickState<PartnershipDeal> {
  readonly settings: PartnershipSettings;
  /** What each finished deal scored. */
  readonly results: readonly DealScore[];
  readonly winner: Pair | 'draw' | null;
}

/** A game before its first card. */
export function startPartnership(
  settings: PartnershipSettings,
  recordedDeals: readonly PartnershipDeal[] = [],
): PartnershipState {
  const deal = recordedDeals[0] ?? dealOfNumber(settings, 0);
  return { settings, recordedDeals, results: [], ...firstDeal(deal) };
}

/** Plays a card from the hand of the seat whose turn it is. */
export function playCard(state: PartnershipState, card: Card): PartnershipState {
  const after = { ...state, ...cardPlayed(state, card) };
  return after.hands[after.toPlay].length > 0 ? after : withDealScored(after);
}

function withDealScored(state: PartnershipState): PartnershipState {
  const { settings, recordedDeals, pastDeals, deal } = state;
  const honours = settings.honours ? honoursDealt(deal.hands, deal.trump) : NOTHING;
  const result = scoreDeal(state.scores, tricksOfSides(deal.tricks), honours, goalOf(settings));
  const scored = { ...state, results: [...state.results, result], scores: result.scores };
  const winner = winnerOf(scored);
  if (winner !== null) return { ...scored, winner };
  const number = pastDeals.length + 1;
  const next = withNextDeal<PartnershipState>(
    scored,
    recordedDeals[number] ?? dealOfNumber(settings, number, deal),
  );
  // The next game of a rubber starts from nothing.
  return result.gameWinner === null ? next : { ...next, scores: NOTHING };
}

function winnerOf(state: PartnershipState): PartnershipState['winner'] {
  const { settings, results, scores } = state;
  const games = gamesWon(state);
  const side = games.indexOf(isRubber(settings) ? GAMES_FOR_A_RUBBER : 1);
  if (side >= 0) return side as Pair;
  if (results.length !== mostDealsOf(settings)) return null;
  const lead = games[0] - games[1] || scores[0] - scores[1];
  if (lead === 0) return 'draw';
  return lead > 0 ? 0 : 1;
}

/** The games that each seat's side has won. */
export function gamesWon({ results }: Pick<PartnershipState, 'results'>): BySeat<number> {
  return bySide((side) => results.filter(({ gameWinner }) => gameWinner === side).length);
}
