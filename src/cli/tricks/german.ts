import { germanWhist, type GermanTypes } from '../../engine/german/game.ts';
import type { GermanState } from '../../engine/german/rules.ts';
import { cardDrawn, HAND_SIZE, scoringTricks, stockLeft } from '../../engine/german/stock.ts';
import { cardSymbol, type Card } from '../../engine/tricks/card.ts';
import { nextSeat } from '../../engine/tricks/seat.ts';
import { counted, does } from '../../engine/words.ts';
import {
  dealsUpTo,
  describeDealing,
  listBySeat,
  nameAt,
  outcomeOf,
  scoresOf,
  type Wording,
} from './wording.ts';

export const germanWording: Wording<GermanTypes> = {
  game: germanWhist,
  heading: (state) => `${germanWhist.title}, ${germanWhist.setup.describe(state)}`,
  dealing: (state, { dealer, stock }) => describeDealing(state, { dealer, turnUp: stock[0] }),
  standing: (state) => `Score: ${scoresOf(state)}`,
  position: (state) => [`Score: ${scoresOf(state)}`, ...stockOf(state)].join('\n'),
  beforeTurn: stockOf,
  afterTrick(state, deal, trick, isSeen) {
    const winner = deal.tricks[trick]?.winner;
    if (winner === undefined || trick >= HAND_SIZE) return undefined;
    const loser = nextSeat(winner, 2);
    const [prize, drawn] = [winner, loser].map((seat) =>
      cardSymbol(cardDrawn(deal, trick, seat) as Card),
    );
    const [next] = stockLeft(deal, trick + 1);
    return [
      `${does(nameAt(state, winner), 'take')} ${prize}.`,
      `${does(nameAt(state, loser), 'draw')} ${isSeen(loser) ? drawn : 'a card'}.`,
      next ? `${cardSymbol(next)} is turned up.` : 'The stock is gone, and every trick scores.',
    ].join(' ');
  },
  scoring(state, dealNumber) {
    const deal = dealsUpTo(state, dealNumber).at(-1);
    if (!deal || deal.tricks.length < 2 * HAND_SIZE) return undefined;
    const points = scoringTricks({ ...state, deal });
    return `The deal scores: ${listBySeat(state, (seat) => points[seat])}`;
  },
  outcome: outcomeOf,
};

function stockOf({ deal }: GermanState): string[] {
  const stock = stockLeft(deal);
  return stock[0]
    ? [`Prize: ${cardSymbol(stock[0])}, on a stock of ${counted(stock.length, 'card')}`]
    : [];
}
