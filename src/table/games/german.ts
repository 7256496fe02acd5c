import { germanAdviser } from '../../engine/german/definition.ts';
import { germanWhist, type GermanTypes } from '../../engine/german/game.ts';
import type { TrickDecision } from '../../engine/tricks/review.ts';
import type { TrickPageTypes } from '../../protocol/games/tricks.ts';
import type { Presenter } from '../presenter.ts';
import { TRICK_PRESENTER, trickBoard } from './tricks.ts';

export const germanPresenter: Presenter<GermanTypes, TrickPageTypes, TrickDecision> = {
  ...TRICK_PRESENTER,
  game: germanWhist,
  board: (scene) => ({ ...trickBoard(scene, germanAdviser), game: germanWhist.id }),
};
