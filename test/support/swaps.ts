import { pick, shuffled } from '../../src/engine/play/random.ts';
import { PACK } from '../../src/engine/tricks/card.ts';
import { dealsSoFar } from '../../src/engine/tricks/state.ts';
import { fc } from './properties.ts';

/** The same game, except that two other seats, or one and the undealt cards, have swapped a card that nobody else has seen. */
export function withSwappedCards(game, state, random) {
  const { turnUp, stock = [], tricks } = state.deal;
  const prizes = stock.filter((_, place) => place % 2 === 0 && place <= 2 * tricks.length);
  const dealt = [...state.deal.hands.flat(), ...stock];
  const undealt = PACK.filter((card) => !dealt.includes(card));
  const unseen = [...state.hands, stock.slice(2 * tricks.length), undealt]
    .map((hand) => hand.filter((card) => card !== turnUp && !prizes.includes(card)))
    .filter((hand, seat) => seat !== state.toPlay && hand.length > 0);
  fc.pre(unseen.length >= 2);
  const [one, other] = shuffled(unseen, random).map((hand) => pick(hand, random));
  const recordedDeals = dealsSoFar(state);
  const swap = (card) => (card === one ? other : card === other ? one : card);
  recordedDeals.at(-1).hands = state.deal.hands.map((hand) => hand.map(swap));
  if (stock.length > 0) recordedDeals.at(-1).stock = stock.map(swap);
  return game.moves(state).reduce(game.play, game.rewind({ ...state, recordedDeals }));
}
