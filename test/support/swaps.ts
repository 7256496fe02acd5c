import { pick } from '../../src/engine/play/random.ts';
import { dealsSoFar } from '../../src/engine/tricks/state.ts';
import { fc } from './properties.ts';

/** The same game, except that two other seats have swapped a card that nobody else has seen. */
export function withSwappedCards(game, state, random) {
  const unseen = state.hands
    .map((hand) => hand.filter((card) => card !== state.deal.turnUp))
    .filter((hand, seat) => seat !== state.toPlay && hand.length > 0);
  fc.pre(unseen.length >= 2);
  const [one, other] = unseen.map((hand) => pick(hand, random));
  const recordedDeals = dealsSoFar(state);
  const swap = (card) => (card === one ? other : card === other ? one : card);
  recordedDeals.at(-1).hands = state.deal.hands.map((hand) => hand.map(swap));
  return game.moves(state).reduce(game.play, game.rewind({ ...state, recordedDeals }));
}
