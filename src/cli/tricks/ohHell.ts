import {
  bidsBySeat,
  forbiddenBid,
  isBidding,
  resultOfDeal,
  sayHook,
} from '../../engine/ohHell/bidding.ts';
import { ohHell, type OhHellTypes } from '../../engine/ohHell/game.ts';
import type { OhHellState } from '../../engine/ohHell/rules.ts';
import { sayAgainstBid } from '../../engine/tricks/moveText.ts';
import { tricksWon } from '../../engine/tricks/rules.ts';
import type { BySeat } from '../../engine/tricks/seat.ts';
import { afterLastMove } from '../../engine/tricks/state.ts';
import { counted } from '../../engine/words.ts';
import {
  dealsUpTo,
  describeDealing,
  lineForEach,
  listBySeat,
  outcomeOf,
  scoresOf,
  type Wording,
} from './wording.ts';

export const ohHellWording: Wording<OhHellTypes> = {
  game: ohHell,
  unit: 'points',
  heading: (state) => `${ohHell.title}, ${ohHell.setup.describe(state)}`,
  dealing: (state, deal) =>
    `${counted(deal.hands[0].length, 'card')} each. ${describeDealing(state, deal)}`,
  standing: (state) => progressOf(afterLastMove(state)),
  position: (state) => `Score: ${scoresOf(state)}\n${progressOf(state)}`,
  beforeTurn(state) {
    if (!isBidding(state)) return [];
    const forbidden = forbiddenBid(state);
    const hook = forbidden === undefined ? [] : [sayHook(forbidden, state.hands[0].length)];
    return [progressOf(state), ...hook];
  },
  scoring(state, dealNumber) {
    const deals = dealsUpTo(state, dealNumber);
    const deal = deals.at(-1);
    if (!deal || deal.tricks.length < deal.hands[0].length) return undefined;
    const resultOf = (each: typeof deal): ReturnType<typeof resultOfDeal> =>
      resultOfDeal({ ...state, deal: each });
    const { tricks, points } = resultOf(deal);
    const bids = bidsBySeat(deal, deal.hands) as BySeat<number>;
    const results = deals.map(resultOf);
    const lines = lineForEach(state, (seat) => {
      const total = results.reduce((sum, each) => sum + each.points[seat], 0);
      return `bid ${bids[seat]}, took ${tricks[seat]}: ${counted(points[seat], 'point')}, ${total} in all`;
    });
    return `The deal scores:\n${lines}`;
  },
  outcome: outcomeOf,
};

/** The bids so far, and once a trick has been won, each seat's tricks against its bid. */
function progressOf(state: OhHellState): string {
  const { deal, hands } = state;
  const bids = bidsBySeat(deal, hands);
  const won = tricksWon(deal.tricks, hands.length);
  if (deal.tricks.length > 0)
    return `Tricks: ${listBySeat(state, (seat) => sayAgainstBid(won[seat], bids[seat] ?? 0))}`;
  const total = deal.bids.reduce((sum, bid) => sum + bid, 0);
  return `Bids: ${listBySeat(state, (seat) => bids[seat] ?? '–')} (${total} for ${counted(deal.hands[0].length, 'trick')})`;
}
