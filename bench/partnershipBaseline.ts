import { bestBy } from '../src/engine/ranking.ts';
import { ofSuit, strengthOf, suitOf, SUITS } from '../src/engine/tricks/card.ts';
import { TrickKnowledge } from '../src/engine/tricks/knowledge.ts';
import { beats, winningPlay } from '../src/engine/tricks/trick.ts';

const TEN = 8;
const highest = (cards) => bestBy(cards, strengthOf);
const lowest = (cards) => bestBy(cards, (card) => -strengthOf(card));

/**
 * A partner who plays by the old maxims, and remembers the cards gone and the voids: the yardstick
 * for Partnership Whist. It shares no judgement with the built-in players, and they know nothing of it.
 */
export default function createPartnershipBaseline({ seat }) {
  const memory = new TrickKnowledge(seat);
  const [left, partner, right] = [1, 2, 3].map((step) => (seat + step) % 4);

  const mayHold = (other, suit) =>
    suit !== null && memory.stillOut(suit).length > 0 && !memory.isVoid(other, suit);
  const canTrump = (other, suit) => !mayHold(other, suit) && mayHold(other, memory.trump);
  const higherOut = (card) =>
    memory.stillOut(suitOf(card)).filter((out) => strengthOf(out) > strengthOf(card)).length;
  const isMaster = (card) => higherOut(card) === 0;
  const equalsOfTop = (cards) =>
    cards.filter((card) => higherOut(card) === higherOut(highest(cards)));
  const partnersLeads = () =>
    memory.deal.plays
      .filter((play, index) => index % 4 === 0 && play.seat === partner)
      .map(({ card }) => suitOf(card));

  function leadsTrumps(trumps, trump) {
    if (trumps.length === 0 || !(mayHold(left, trump) || mayHold(right, trump))) return false;
    return (
      trumps.length >= 5 ||
      partnersLeads().includes(trump) ||
      (isMaster(highest(trumps)) && trumps.length >= memory.stillOut(trump).length)
    );
  }

  function suitToLead(hand, trump) {
    const trumps = ofSuit(hand, trump);
    if (leadsTrumps(trumps, trump)) return trumps;
    const sides = SUITS.filter((suit) => suit !== trump && ofSuit(hand, suit).length > 0);
    const safe = sides.filter((suit) => !canTrump(left, suit) && !canTrump(right, suit));
    if (safe.length === 0 && trumps.length > 0) return trumps;
    const chosen = bestBy(
      safe.length > 0 ? safe : sides,
      (suit) =>
        400 * Number(isMaster(highest(ofSuit(hand, suit)))) +
        200 * Number(canTrump(partner, suit)) +
        100 * Number(partnersLeads().includes(suit)) +
        ofSuit(hand, suit).length,
    );
    return ofSuit(hand, chosen);
  }

  function lead(cards) {
    const top = highest(cards);
    const isSequence = strengthOf(top) > TEN && equalsOfTop(cards).length > 1;
    return isMaster(top) || isSequence || cards.length <= 2 ? top : lowest(cards);
  }

  function follow(cards, trick, best, trump) {
    const winners = cards.filter((card) => beats(card, best.card, trump));
    if (winners.length === 0) return lowest(cards);
    if (trick.length === 1) {
      if (winners.some(isMaster)) return lowest(winners.filter(isMaster));
      return lowest(strengthOf(best.card) >= TEN ? winners : cards);
    }
    if (trick.length === 3) return lowest(best.seat === partner ? cards : winners);
    const isAsGood = best.seat === partner && higherOut(best.card) === higherOut(highest(cards));
    return lowest(isAsGood ? cards : equalsOfTop(winners));
  }

  function trumpOrThrow(hand, trick, best, trump) {
    const isSafe =
      best.seat === partner &&
      (trick.length === 3 || isMaster(best.card) || suitOf(best.card) !== suitOf(trick[0].card));
    const ruffs = hand.filter((card) => beats(card, best.card, trump));
    if (ruffs.length > 0 && !isSafe) return lowest(ruffs);
    return bestBy(
      hand,
      (card) => -strengthOf(card) - 20 * Number(isMaster(card)) - 50 * (suitOf(card) === trump),
    );
  }

  return {
    observe: (event) => memory.observe(event),
    choose({ legal, trump, trick }) {
      if (trick.length === 0) return lead(suitToLead(legal, trump));
      const canFollow = suitOf(legal[0]) === suitOf(trick[0].card);
      return (canFollow ? follow : trumpOrThrow)(legal, trick, winningPlay(trick, trump), trump);
    },
  };
}
