import { lowestEqual, type SearchPlan } from '../../tricks/advice.ts';
import { isCard, ofSuit, suitOf } from '../../tricks/card.ts';
import type { TrickMove } from '../../tricks/moveText.ts';
import { Sight } from '../../tricks/reasons/sight.ts';
import { chanceOfLeading, playoutsOf } from '../../tricks/sampling.ts';
import { encode } from '../../tricks/search/holding.ts';
import { TRICK_WORTH, type MoveResult } from '../../tricks/search/race.ts';
import { legalCards } from '../../tricks/trick.ts';
import type { OhHellKnowledge } from '../player.ts';
import { bidsNear, instinctiveMove, rateCard, sizeUpPlay, tricksExpected } from './instinct.ts';
import { Playout, playoutOf } from './playout.ts';
import { guessesOf } from './reading.ts';

/** In points, the luck that one more deal adds to a score. */
const LUCK = 5;
/** The race is of the usual length with this many cards to play out, and shorter with more. */
const USUAL_CARDS = 20;
const BIDS_TRIED = 4;

/** What `expert` searches, for the seat whose turn it is. */
export function planFor(knowledge: OhHellKnowledge): SearchPlan<TrickMove> {
  const { seat, scores, rules, pastDeals, hand } = knowledge;
  const now = playoutOf(knowledge);
  const spread = LUCK * Math.sqrt(rules.handSizes.length - pastDeals.length - 1);
  // Playing for the chance of the game is what makes it spoil the bids of those who lead.
  const resultOf = (end: Playout): MoveResult => {
    const totals = scores.map((score, each) => score + end.points(each));
    const own = end.points(seat);
    // However the game stands, it would rather that the others scored less.
    const handicap = TRICK_WORTH * (own - end.leadOf(seat));
    return { value: own, chance: chanceOfLeading(totals, seat, spread), handicap };
  };
  return {
    contenders: contendersIn(knowledge, now),
    sure: [],
    raceLength: Math.min(1, USUAL_CARDS / (hand.length * rules.players)),
    fewestSamples: 40,
    start(random) {
      const scratch = new Playout(now.terms);
      const tryMove = playoutsOf<Playout, number>({
        rules: {
          seatToMove: ({ tricksLeft, toPlay }) => (tricksLeft > 0 ? toPlay : null),
          play: (from, move) => (from === scratch ? from : scratch.copy(from)).play(move),
        },
        guess: guessesOf(knowledge, random),
        choose: instinctiveMove,
        resultOf,
      });
      return (move, sample) => tryMove(isCard(move) ? encode(move) : move, sample);
    },
  };
}

/** The moves that are worth a search, from the one that instinct likes best. */
function contendersIn(knowledge: OhHellKnowledge, now: Playout): TrickMove[] {
  const { hand, trick } = knowledge;
  if (now.isBidding) {
    // A bid below its unbeatable trumps must fail, however bad the guesses make the others look.
    const bids = bidsNear(now, tricksExpected(now));
    const sight = new Sight(knowledge);
    const sure = hand.filter((card) => sight.isTrump(card) && sight.isMaster(card)).length;
    const possible = bids.filter((bid) => bid >= sure);
    return (possible.length > 0 ? possible : bids).slice(0, BIDS_TRIED);
  }
  sizeUpPlay(now);
  const legal = legalCards(hand, trick);
  // With its bid made it ducks with the highest card that it can, even where no guess shows the need.
  const ducks = legal.filter((card) => now.needs[now.toPlay] === 0 && !now.tops(encode(card)));
  return legal
    .filter(
      (card) =>
        card ===
        (ducks.includes(card) ? ofSuit(ducks, suitOf(card))[0] : lowestEqual(knowledge, card)),
    )
    .sort((one, other) => rateCard(now, encode(other)) - rateCard(now, encode(one)));
}
