import { whistAdviser } from '../../engine/whist/definition.ts';
import { whist, type WhistTypes } from '../../engine/whist/game.ts';
import type { TrickDecision } from '../../engine/tricks/review.ts';
import type { TrickPageTypes } from '../../protocol/games/tricks.ts';
import type { Presenter } from '../presenter.ts';
import { trickBoard, trickPresenter } from './tricks.ts';
import type { WhistBoard } from '../../protocol/games/whist.ts';

/** Whist at a table. */
export const whistPresenter: Presenter<WhistTypes, TrickPageTypes<WhistBoard>, TrickDecision> = {
  ...trickPresenter(whistAdviser),
  board(scene) {
    const { winningScore } = scene.state.settings;
    return { ...trickBoard(scene, whistAdviser), game: whist.id, winningScore };
  },
};
