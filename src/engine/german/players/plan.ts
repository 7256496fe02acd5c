import type { Random } from '../../play/player.ts';
import { bestBy } from '../../ranking.ts';
import { worthTrying, type SearchPlan } from '../../tricks/advice.ts';
import { cheapestFirst, type Card } from '../../tricks/card.ts';
import { chanceOfLeading, playoutsOf } from '../../tricks/sampling.ts';
import type { TryMove } from '../../tricks/search/race.ts';
import { legalCards } from '../../tricks/trick.ts';
import type { GermanKnowledge } from '../player.ts';
import { hopeFor, solveEnding } from '../solver.ts';
import { HAND_SIZE } from '../stock.ts';
import { expectedTricks } from './estimate.ts';
import { codeOf, FAST_DEAL, type FastDeal } from './fastDeal.ts';
import { guesser } from './guesses.ts';
import { instinctiveCard } from './instinct.ts';

/** How far the margin between the scores is in doubt: from each deal to come, and from the estimate of this one. */
const LUCK_OF_A_DEAL = 2.7;
const LUCK_OF_AN_ESTIMATE = 1.5;

/** What `expert` searches, for the seat whose turn it is. */
export function planFor(knowledge: GermanKnowledge): SearchPlan {
  if (knowledge.prize === null) return perfectPlan(knowledge);
  const { hand, trick, trump } = knowledge;
  return {
    contenders: cheapestFirst(worthTrying(knowledge, legalCards(hand, trick)), trump),
    sure: [],
    raceLength: 8,
    fewestSamples: 200,
    start: (random) => playouts(knowledge, random),
  };
}

/** The second stage leaves nothing to guess. Of the cards that take most, it plays the one that leaves most room to err. */
function perfectPlan(knowledge: GermanKnowledge): SearchPlan {
  const { hand, trick, trump, ending } = knowledge;
  const values = solveEnding(ending);
  const most = Math.max(...Object.values(values));
  const perfect = cheapestFirst(legalCards(hand, trick), trump).filter(
    (card) => values[card] === most,
  );
  return {
    // Rounded, so that the cheapest card wins a tie.
    contenders: [bestBy(perfect, (card) => Math.fround(hopeFor(ending, card)))],
    sure: [],
    raceLength: 0,
    fewestSamples: 0,
    start: () => (card) => {
      const tricks = values[card] as number;
      return { value: tricks, chance: chanceWith(knowledge, 0)(tricks, hand.length), handicap: 0 };
    },
  };
}

/** Tries a card by playing on until the stock is gone, and judging the two hands that result. */
function playouts(knowledge: GermanKnowledge, random: Random): TryMove<Card> {
  const { seat, trump, rules } = knowledge;
  const scoring = rules.allTricks ? HAND_SIZE - knowledge.tricks.length : 0;
  const chanceOf = chanceWith(knowledge, LUCK_OF_AN_ESTIMATE);
  const tryCode = playoutsOf<FastDeal, number>({
    rules: FAST_DEAL,
    guess: guesser(knowledge, random),
    choose: (deal) => instinctiveCard(deal, rules.allTricks),
    resultOf(end) {
      const early = rules.allTricks ? (scoring + (seat === 1 ? end.margin : -end.margin)) / 2 : 0;
      const tricks = early + expectedTricks(end, seat);
      return { value: tricks, chance: chanceOf(tricks, scoring + HAND_SIZE) };
    },
  });
  return (card, sample) => tryCode(codeOf(card, trump), sample);
}

/** The chance of winning the game by taking some of the points that are left in this deal. */
function chanceWith(
  { scores, seat, opponent, rules, pastDeals }: GermanKnowledge,
  luck: number,
): (taken: number, left: number) => number {
  const spread = Math.hypot(luck, LUCK_OF_A_DEAL * Math.sqrt(rules.deals - pastDeals.length - 1));
  return (taken, left) =>
    chanceOfLeading([scores[seat] + taken, scores[opponent] + left - taken], 0, spread);
}
