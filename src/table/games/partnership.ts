import { partnershipAdviser } from '../../engine/partnership/definition.ts';
import { partnershipWhist, type PartnershipTypes } from '../../engine/partnership/game.ts';
import { gamesWon } from '../../engine/partnership/rules.ts';
import { HAND_SIZE, isRubber, mostDealsOf } from '../../engine/partnership/settings.ts';
import { pairOf, tricksOfSides } from '../../engine/partnership/sides.ts';
import { humanSeats } from '../../engine/play/game.ts';
import type { TrickDecision } from '../../engine/tricks/review.ts';
import type { PartnershipBoard } from '../../protocol/games/partnership.ts';
import type { TrickPageTypes } from '../../protocol/games/tricks.ts';
import type { Presenter, Scene } from '../presenter.ts';
import { isBetweenDeals, stateInView, trickBoard, trickPresenter } from './tricks.ts';

/** Partnership Whist at a table. */
export const partnershipPresenter: Presenter<
  PartnershipTypes,
  TrickPageTypes<PartnershipBoard>,
  TrickDecision
> = {
  ...trickPresenter(partnershipAdviser),
  waitsForHumans: isBetweenDeals,
  board,
};

function board(scene: Scene<PartnershipTypes>): PartnershipBoard {
  const state = stateInView(scene);
  const { settings, results } = state;
  const shown = trickBoard(scene, partnershipAdviser);
  const isEnding = state.deal.hands[0].length < HAND_SIZE;
  const summary = isEnding ? null : (results[shown.dealNumber - 1] ?? null);
  const [ourSide = null, otherSide] = new Set(
    (scene.isAlone ? [shown.bottom] : humanSeats(partnershipWhist, state)).map(pairOf),
  );
  return {
    ...shown,
    game: partnershipWhist.id,
    winningScore: settings.deals === null ? settings.winningScore : null,
    dealCount: mostDealsOf(settings),
    hasBoards: settings.boards !== null,
    hasHonours: settings.honours,
    isEnding,
    // The dealer plays last to the first trick.
    turnUp: shown.tricks.length === 0 ? shown.turnUp : null,
    ourSide: otherSide === undefined ? ourSide : null,
    sideTricks: tricksOfSides(shown.tricks),
    scores: state.scores,
    games: isRubber(settings) ? gamesWon(state) : null,
    results,
    summary,
  };
}
