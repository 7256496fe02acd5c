import type { GameId } from '../../engine/games.ts';
import type { Game, GameInPlay } from '../../engine/play/game.ts';
import type { GameState } from '../../engine/play/rules.ts';
import type { Presenter } from '../presenter.ts';
import { ohHellPresenter } from './ohHell.ts';
import { germanPresenter } from './german.ts';
import { partnershipPresenter } from './partnership.ts';
import { triosPresenter } from './trios.ts';
import { whistPresenter } from './whist.ts';

const PRESENTERS: Record<GameId, Presenter> = {
  whist: whistPresenter,
  'partnership-whist': partnershipPresenter,
  'oh-hell': ohHellPresenter,
  'german-whist': germanPresenter,
  'three-trios': triosPresenter,
};

/** How a game appears at a table. */
export function presenterOf({ id }: Game): Presenter {
  return PRESENTERS[id as GameId];
}

/** A state from which to word anything for a page. It is never saved, since its names are not a record's. */
export function onScreen({ game, state }: GameInPlay): GameState {
  return presenterOf(game).withShortNames?.(state) ?? state;
}
