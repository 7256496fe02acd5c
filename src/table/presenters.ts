import type { Game, GameTypes } from '../engine/game.ts';
import type { Presenter } from './presenter.ts';
import { triosPresenter } from './trios.ts';
import { whistPresenter } from './whist.ts';

const PRESENTERS = { whist: whistPresenter, 'three-trios': triosPresenter };

/** How a game appears at a table. */
export function presenterOf<T extends GameTypes>(game: Game<T>): Presenter<T> {
  return PRESENTERS[game.id] as unknown as Presenter<T>;
}
