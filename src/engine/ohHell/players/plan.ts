import { bestBy } from '../../ranking.ts';
import type { SearchPlan } from '../../tricks/advice.ts';
import { strengthOf, suitOf } from '../../tricks/card.ts';
import type { TrickMove } from '../../tricks/moveText.ts';
import { playableCards, tricksWon } from '../../tricks/rules.ts';
import { chanceOfLeading, playoutsOf } from '../../tricks/sampling.ts';
import { guessCards } from '../../tricks/world.ts';
import {
  bidsBySeat,
  isBidding,
  OH_HELL_DEAL,
  resultOfDeal,
  type OhHellPosition,
} from '../bidding.ts';
import type { OhHellKnowledge } from '../player.ts';

/** Bids its high cards, and plays high until its bid is made. */
export function plainMove(position: OhHellPosition): TrickMove {
  const { deal, hands, toPlay } = position;
  const powers = new Map(
    hands[toPlay].map((card) => [card, strengthOf(card) + (suitOf(card) === deal.trump ? 7 : 0)]),
  );
  const high = [...powers.values()].filter((power) => power > 11).length;
  if (isBidding(position))
    return bestBy<TrickMove>(
      OH_HELL_DEAL.legalMoves(position),
      (bid) => -Math.abs(Number(bid) - high),
    );
  const isMade = bidsBySeat(deal, hands)[toPlay] === tricksWon(deal.tricks, hands.length)[toPlay];
  return bestBy(playableCards(position), (card) => (isMade ? -1 : 1) * (powers.get(card) ?? 0));
}

/** What `expert` searches, for the seat whose turn it is. */
export function planFor(knowledge: OhHellKnowledge): SearchPlan<TrickMove> {
  const { seat, scores, rules, pastDeals } = knowledge;
  const spread = 4 * Math.sqrt(rules.handSizes.length - pastDeals.length - 1);
  const guess = (random: () => number): OhHellPosition =>
    knowledge.positionOf(guessCards(knowledge, random));
  const resultOf = (end: OhHellPosition): { tricks: number; chance: number } => {
    const { points } = resultOfDeal(end);
    return {
      tricks: points[seat],
      chance: chanceOfLeading(
        scores.map((score, each) => score + points[each]),
        seat,
        spread,
      ),
    };
  };
  return {
    contenders: OH_HELL_DEAL.legalMoves(guess(() => 0)),
    sure: [],
    raceLength: 0.2,
    fewestSamples: 20,
    start: (random) =>
      playoutsOf({ rules: OH_HELL_DEAL, guess, choose: plainMove, resultOf }, random),
  };
}
