import type { Random } from '../../play/player.ts';
import { worthTrying, type SearchPlan } from '../../tricks/advice.ts';
import { FOUR_SEATS } from '../../tricks/fourSeats.ts';
import { Dice } from '../../tricks/search/dice.ts';
import type { CardCode } from '../../tricks/search/holding.ts';
import { Position } from '../../tricks/search/position.ts';
import { byCode, type TryCard } from '../../tricks/search/race.ts';
import { Sampler } from '../../tricks/search/sampler.ts';
import { legalCards } from '../../tricks/trick.ts';
import type { Knowledge } from '../player.ts';
import { surestOf, sureWinners } from '../players/certainty.ts';
import { inferenceOf } from './opponents.ts';
import { COUNTING, styledCard, type Style } from './styles.ts';

/** What `expert` searches, for the seat whose turn it is. A certain win comes before all else. */
export function planFor(knowledge: Knowledge): SearchPlan {
  const sure = sureWinners(knowledge);
  const cards =
    sure.length > 0 ? surestOf(knowledge, sure) : legalCards(knowledge.hand, knowledge.trick);
  return {
    contenders: worthTrying(knowledge, cards),
    sure,
    raceLength: 1,
    fewestSamples: 200,
    start: (random) => byCode(playouts(knowledge, random)),
  };
}

/** Tries a card by playing out the deal, with the seat itself playing as `smart` does. */
function playouts(knowledge: Knowledge, random: Random): TryCard {
  const { seat, scores, rules } = knowledge;
  const sampler = new Sampler(knowledge, inferenceOf(knowledge), random);
  const needsNow = scores.map((score) => rules.winningScore - score);
  const chanceOfGame = prospectsOf(seat, needsNow);
  // Scratch space, which each playout sets up afresh.
  const position = new Position();
  const styles = new Uint8Array(4);
  const needs = new Int32Array(4);
  const dice = new Dice(1);
  return (card, sample) => {
    const { hands, models, luck } = sampler.at(sample);
    position.copy(sampler.now).hands.set(hands);
    for (const each of FOUR_SEATS) {
      styles[each] = models[each]?.style ?? COUNTING;
      needs[each] = needsNow[each];
    }
    dice.rewind(luck);
    const winner = finishDeal(position, card, styles, needs, dice);
    const chance = winner === NO_WINNER ? chanceOfGame(needs) : Number(winner === seat);
    return { value: needsNow[seat] - (needs[seat] as number), chance, handicap: 0 };
  };
}

/** What `finishDeal` gives when the game outlasts the deal. */
export const NO_WINNER = -1;

/**
 * Plays a card and then the rest of the deal, each seat in its style. It counts each trick off the
 * points that its winner `needs`, and gives the first seat to need none.
 */
export function finishDeal(
  position: Position,
  firstCard: CardCode,
  styles: Uint8Array,
  needs: Int32Array,
  dice: Dice,
): number {
  let winner = NO_WINNER;
  for (let card = firstCard; ;) {
    position.play(card);
    const seat = position.toPlay;
    if (position.trickSize === 0) {
      if (--(needs[seat] as number) === 0 && winner === NO_WINNER) winner = seat;
      if (position.tricksLeft === 0) return winner;
    }
    card = styledCard(position, styles[seat] as Style, dice);
  }
}

// The time to score n points has a spread that grows as √n, so √n is the scale on which a lead
// counts the same at any stage. This factor follows from a spread of about 1.8 tricks a deal.
const SHARPNESS = 2.4;

/** A seat's chance to win the game, by the points that each seat needs once this deal is over. */
function prospectsOf(seat: number, needsNow: readonly number[]): (needs: Int32Array) => number {
  const nearest = Math.sqrt(Math.min(...needsNow));
  const oddsByTricks = needsNow.map((need) =>
    new Float64Array(14).map((_, tricks) =>
      Math.exp(SHARPNESS * (nearest - Math.sqrt(Math.max(0, need - tricks)))),
    ),
  );
  const oddsOf = (rival: number, needs: Int32Array): number => {
    const tricks = (needsNow[rival] as number) - (needs[rival] as number);
    return (oddsByTricks[rival] as Float64Array)[tricks] as number;
  };
  return (needs) => {
    let total = 0;
    for (let rival = 0; rival < 4; rival++) total += oddsOf(rival, needs);
    return oddsOf(seat, needs) / total;
  };
}
