import { whist, type WhistTypes } from '../engine/whist/game.ts';
import { lingerTime } from '../engine/whist/pace.ts';
import { isFreshDeal, lastTrick } from '../engine/whist/rules.ts';
import { bySeat } from '../engine/whist/seat.ts';
import { legalCards } from '../engine/whist/trick.ts';
import type { WhistBoard } from '../protocol/whist.ts';
import type { Presenter, Scene } from './presenter.ts';

/** Whist at a table. */
export const whistPresenter: Presenter<WhistTypes> = {
  game: whist,
  hasPagePerHuman: false,
  lingerTime,
  board,
};

function board(scene: Scene<WhistTypes>): WhistBoard {
  const { state, viewer, isLingering } = scene;
  const { settings, pastDeals } = state;
  // The rules deal again the moment the hands run out. The table first shows the last trick.
  const endingDeal = isLingering && isFreshDeal(state) ? pastDeals.at(-1) : undefined;
  const deal = endingDeal ?? state.deal;
  const wonTrick = isLingering ? lastTrick(state) : undefined;

  return {
    game: 'whist',
    seats: bySeat((seat) => {
      const hand = endingDeal ? [] : state.hands[seat];
      const type = settings.players[seat];
      const isOpen = seat === viewer || (settings.showHands && type !== 'human');
      return {
        name: settings.names[seat],
        type,
        score: state.scores[seat],
        cardCount: hand.length,
        cards: isOpen ? hand : null,
      };
    }),
    winningScore: settings.winningScore,
    dealNumber: pastDeals.length + (endingDeal ? 0 : 1),
    trump: deal.trump,
    trick: wonTrick?.plays ?? state.trick,
    trickWinner: wonTrick?.winner ?? null,
    previousTrick: lastTrick(state) ?? null,
    toPlay: isLingering || scene.isOver ? null : state.toPlay,
    viewer,
    legal: scene.mayMove ? legalCards(state.hands[state.toPlay], state.trick) : [],
    curtainFor: scene.curtainFor,
    winner: state.winner,
  };
}
