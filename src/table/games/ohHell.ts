import { ohHellAdviser } from '../../engine/ohHell/definition.ts';
import { ohHell, type OhHellTypes } from '../../engine/ohHell/game.ts';
import type { TrickDecision } from '../../engine/tricks/review.ts';
import type { TrickPageTypes } from '../../protocol/games/tricks.ts';
import type { Presenter } from '../presenter.ts';
import { TRICK_PRESENTER, trickBoard } from './tricks.ts';

export const ohHellPresenter: Presenter<OhHellTypes, TrickPageTypes, TrickDecision> = {
  ...TRICK_PRESENTER,
  game: ohHell,
  board: (scene) => ({ ...trickBoard(scene, ohHellAdviser), game: ohHell.id }),
};
