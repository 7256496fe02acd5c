import { germanAdviser } from '../../engine/german/definition.ts';
import { germanWhist, type GermanTypes } from '../../engine/german/game.ts';
import type { GermanState } from '../../engine/german/rules.ts';
import { cardDrawn, scoringTricks, stockLeft } from '../../engine/german/stock.ts';
import type { TrickDecision } from '../../engine/tricks/review.ts';
import { seatToPlay } from '../../engine/tricks/rules.ts';
import { nextSeat } from '../../engine/tricks/seat.ts';
import type { Draw, GermanBoard } from '../../protocol/games/german.ts';
import type { TrickBoard, TrickPageTypes } from '../../protocol/games/tricks.ts';
import type { Presenter, Scene } from '../presenter.ts';
import { isBetweenDeals, stateInView, trickBoard, trickPresenter } from './tricks.ts';

/** German Whist at a table. */
export const germanPresenter: Presenter<GermanTypes, TrickPageTypes<GermanBoard>, TrickDecision> = {
  ...trickPresenter(germanAdviser),
  waitsForHumans: isBetweenDeals,
  board,
};

function board(scene: Scene<GermanTypes>): GermanBoard {
  const state = stateInView(scene);
  const { settings, pastDeals, deal } = state;
  const shown = trickBoard(scene, germanAdviser);
  const stock = stockLeft(deal);
  return {
    ...shown,
    game: germanWhist.id,
    dealCount: settings.deals,
    dealPoints: seatToPlay(state) === null ? scoringTricks(state) : null,
    prize: stock[0] ?? null,
    stockCount: stock.length,
    draws: lastDraws(state, shown.seats),
    allTricks: settings.allTricks,
    points: [...pastDeals, deal].map((each) => scoringTricks({ deal: each, settings })),
  };
}

function lastDraws({ deal }: GermanState, seats: TrickBoard['seats']): Draw[] {
  const winner = deal.tricks.at(-1)?.winner;
  if (winner === undefined) return [];
  return [winner, nextSeat(winner, seats.length)].flatMap((seat) => {
    const card = cardDrawn(deal, deal.tricks.length - 1, seat);
    const isPrize = seat === winner;
    return card ? { seat, isPrize, card: isPrize || seats[seat].cards ? card : null } : [];
  });
}
