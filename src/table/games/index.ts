import type { Game, GameTypes } from '../../engine/play/game.ts';
import type { Presenter } from '../presenter.ts';
import { triosPresenter } from './trios.ts';
import { whistPresenter } from './whist.ts';
import { partnershipPresenter } from './partnership.ts';

const PRESENTERS = [whistPresenter, partnershipPresenter, triosPresenter];

/** How a game appears at a table. */
export function presenterOf<T extends GameTypes>({ id }: Game<T>): Presenter<T> {
  return PRESENTERS.find(({ game }) => game.id === id) as unknown as Presenter<T>;
}
