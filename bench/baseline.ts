import { bestBy } from '../src/engine/ranking.ts';
import { ofSuit, strengthOf, suitOf } from '../src/engine/tricks/card.ts';
import { beats, winningPlay } from '../src/engine/tricks/trick.ts';

const highest = (cards) => bestBy(cards, strengthOf);
const lowest = (cards) => bestBy(cards, (card) => -strengthOf(card));

/** A sound Whist player with no memory: the yardstick for those that have one. */
export default function createBaseline() {
  return {
    choose({ legal, trump, trick }) {
      const side = legal.filter((card) => suitOf(card) !== trump);
      if (trick.length === 0) return highest(side.length > 0 ? side : legal);

      const best = winningPlay(trick, trump).card;
      const winners = legal.filter((card) => beats(card, best, trump));
      const canFollow = ofSuit(legal, suitOf(trick[0].card)).length > 0;
      if (winners.length === 0) return lowest(side.length > 0 ? side : legal);
      return canFollow && trick.length < 3 ? highest(winners) : lowest(winners);
    },
  };
}
