import type { Game, GameTypes } from '../engine/game.ts';
import type { Presenter } from './presenter.ts';
import { whistPresenter } from './whist.ts';

/**
 * Each game's presenter by the game's id, for code that learns the game from a file. A state must
 * go only to the presenter that it was read by; `Playable` keeps the two together.
 */
export const PRESENTERS: Readonly<Record<Game<GameTypes>['id'], Presenter<GameTypes>>> = {
  whist: whistPresenter as unknown as Presenter<GameTypes>,
};

/** A state of either game, with the presenter that understands it. */
export interface Playable<T extends GameTypes = GameTypes> {
  readonly presenter: Presenter<T>;
  readonly state: T['state'];
}
