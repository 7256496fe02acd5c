import {
  bidsBySeat,
  forbiddenBid,
  isBidding,
  resultOfDeal,
  sayHook,
} from '../../engine/ohHell/bidding.ts';
import { ohHellAdviser } from '../../engine/ohHell/definition.ts';
import { ohHell, type OhHellTypes } from '../../engine/ohHell/game.ts';
import type { OhHellState } from '../../engine/ohHell/rules.ts';
import type { TrickDecision } from '../../engine/tricks/review.ts';
import type { BidDeal, OhHellBoard } from '../../protocol/games/ohHell.ts';
import type { TrickPageTypes } from '../../protocol/games/tricks.ts';
import type { Presenter, Scene } from '../presenter.ts';
import { isBetweenDeals, stateInView, trickBoard, trickPresenter } from './tricks.ts';

/** Oh Hell at a table. */
export const ohHellPresenter: Presenter<OhHellTypes, TrickPageTypes<OhHellBoard>, TrickDecision> = {
  ...trickPresenter(ohHellAdviser, 'points'),
  waitsForHumans: isBetweenDeals,
  board,
};

function board(scene: Scene<OhHellTypes>): OhHellBoard {
  const state = stateInView(scene);
  const rows = rowsOf(state);
  const deal = rows.pop() as BidDeal;
  const bid = forbiddenBid(state);
  return {
    ...trickBoard(scene, ohHellAdviser),
    game: ohHell.id,
    dealCount: state.settings.handSizes.length,
    dealPoints: deal.totals && resultOfDeal(state).points,
    pastDeals: rows,
    deal,
    isBidding: isBidding(state),
    forbidden: bid === undefined ? null : { bid, reason: sayHook(bid, deal.handSize) },
  };
}

function rowsOf({ pastDeals, deal: present, hands, settings }: OhHellState): BidDeal[] {
  let totals = hands.map(() => 0);
  return [...pastDeals, present].map((deal) => {
    const handSize = deal.hands[0].length;
    const { tricks: taken, points } = resultOfDeal({ deal, hands, settings });
    totals = totals.map((total, seat) => total + points[seat]);
    return {
      handSize,
      trump: deal.trump,
      bids: bidsBySeat(deal, hands),
      taken,
      totals: deal.tricks.length === handSize ? totals : null,
    };
  });
}
