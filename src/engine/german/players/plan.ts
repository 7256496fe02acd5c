import { bestBy } from '../../ranking.ts';
import type { SearchPlan } from '../../tricks/advice.ts';
import { strengthOf, suitOf, type Card } from '../../tricks/card.ts';
import { playableCards } from '../../tricks/rules.ts';
import { chanceOfLeading, playoutsOf } from '../../tricks/sampling.ts';
import { beats, legalCards } from '../../tricks/trick.ts';
import { guessCards } from '../../tricks/world.ts';
import type { GermanKnowledge } from '../player.ts';
import { GERMAN_DEAL, scoringTricks, type GermanPosition } from '../stock.ts';

/** Wins as cheaply as it can, and otherwise plays its weakest card. */
export function plainMove(position: GermanPosition): Card {
  const {
    trick: [lead],
    deal: { trump },
  } = position;
  return bestBy(
    playableCards(position),
    (card) =>
      (lead && beats(card, lead.card, trump) ? 99 : 0) -
      strengthOf(card) -
      (suitOf(card) === trump ? 13 : 0),
  );
}

/** What `expert` searches, for the seat whose turn it is. */
export function planFor(knowledge: GermanKnowledge): SearchPlan {
  const { seat, hand, trick } = knowledge;
  const guess = (random: () => number): GermanPosition =>
    knowledge.positionOf(guessCards(knowledge, random));
  const resultOf = (end: GermanPosition): { tricks: number; chance: number } => {
    const tricks = scoringTricks(end);
    return { tricks: tricks[seat], chance: chanceOfLeading(tricks, seat, 4) };
  };
  return {
    contenders: legalCards(hand, trick),
    sure: [],
    raceLength: 0.1,
    fewestSamples: 10,
    start: (random) =>
      playoutsOf({ rules: GERMAN_DEAL, guess, choose: plainMove, resultOf }, random),
  };
}
