// Two fixed opponents by which German Whist's players are measured. No player may model them.
import { GermanKnowledge } from '../src/engine/german/player.ts';
import { codeOf, FAST_DEAL, fastDealOf, NO_CARD } from '../src/engine/german/players/fastDeal.ts';
import { shuffled } from '../src/engine/play/random.ts';
import { bestBy } from '../src/engine/ranking.ts';
import { SUITS } from '../src/engine/tricks/card.ts';
import { playerWith } from '../src/engine/tricks/player.ts';
import { above, codeFor, countOf, highest, lowest } from '../src/engine/tricks/search/holding.ts';
import { legalCards } from '../src/engine/tricks/trick.ts';
import { guessCards } from '../src/engine/tricks/world.ts';

const QUEEN = 10;
const ACE = 12;
const GUESSES = 200;

/** Every trump, which is suit 0, ranks above every other card. */
const rankOf = (card) => (card < 16 ? card + 13 : card & 15);

function weakest(holdings, hand) {
  let card = NO_CARD;
  for (let suit = 1; suit < 4; suit++) {
    const held = holdings[hand + suit];
    if (held && (card === NO_CARD || lowest(held) < (card & 15)))
      card = codeFor(suit, lowest(held));
  }
  return card === NO_CARD ? lowest(holdings[hand]) : card;
}

/** The highest side card of a hand. */
function highestSide(holdings, hand) {
  let card = NO_CARD;
  for (let suit = 1; suit < 4; suit++) {
    const held = holdings[hand + suit];
    if (held && (card === NO_CARD || highest(held) > (card & 15)))
      card = codeFor(suit, highest(held));
  }
  return card;
}

/** A sure winner, or else the lowest of the longest side suit. */
function lateLead(holdings, hand) {
  const other = 4 - hand;
  let longest = 0;
  for (let suit = 0; suit < 4; suit++) {
    const [own, theirs] = [holdings[hand + suit], holdings[other + suit]];
    if (own > theirs && (theirs || !holdings[other])) return codeFor(suit, highest(own));
    if (suit && own && (!longest || countOf(own) > countOf(holdings[hand + longest])))
      longest = suit;
  }
  return codeFor(longest, lowest(holdings[hand + longest]));
}

/** The baseline's card. It looks at the other hand only once the stock is gone. */
function baselineCard({ holdings, stock, tricksLeft, led, toPlay }) {
  const hand = 4 * toPlay;
  const prize = tricksLeft > 0 ? rankOf(stock[2 * tricksLeft - 1]) : undefined;
  if (led === NO_CARD) {
    if (prize === undefined) return lateLead(holdings, hand);
    const high = prize >= ACE ? highestSide(holdings, hand) : NO_CARD;
    return high === NO_CARD ? weakest(holdings, hand) : high;
  }
  const suit = led >> 4;
  const following = holdings[hand + suit];
  const low = following ? codeFor(suit, lowest(following)) : weakest(holdings, hand);
  const winners = following ? above(following, led & 15) : holdings[hand];
  if (!winners) return low;
  const winner = codeFor(following ? suit : 0, lowest(winners));
  return prize === undefined || (prize >= QUEEN && rankOf(winner) < prize + 3) ? winner : low;
}

/** The tricks of the second stage that a seat takes, when the baseline plays on for both after a card. */
function playedOut(deal, first) {
  const seat = deal.toPlay;
  let card = first;
  for (; deal.tricksLeft > 0; card = baselineCard(deal)) deal = FAST_DEAL.play(deal, card);
  const now = { ...deal, holdings: [...deal.holdings] };
  const { holdings } = now;
  for (let tricks = 0; ; card = baselineCard(now)) {
    const { led, toPlay } = now;
    holdings[4 * toPlay + (card >> 4)] ^= 1 << (card & 15);
    const wins = led !== NO_CARD && (card >> 4 === led >> 4 ? card > led : card < 16);
    now.toPlay = wins ? toPlay : 1 - toPlay;
    now.led = led === NO_CARD ? card : NO_CARD;
    if (led === NO_CARD) continue;
    if (now.toPlay === seat) tricks++;
    if (!(holdings[0] | holdings[1] | holdings[2] | holdings[3])) return tricks;
  }
}

const guessOf = (knowledge, random) =>
  fastDealOf(knowledge.positionOf(guessCards(knowledge, random)));

/** Guesses that keep to the voids, and read nothing else into the play. */
function guessesOf(knowledge, random) {
  const { opponent, trump, prize } = knowledge;
  const base = guessOf(knowledge, random);
  if (!prize) return [base];
  const voids = knowledge.hidingPlaces
    .slice(0, -1)
    .map((place) => place.voids.map((suit) => codeOf(`2${suit}`, trump) >> 4));
  const hidden = SUITS.flatMap((suit) => knowledge.hidden(suit)).map((card) => codeOf(card, trump));
  const known = [...base.holdings].fill(0, 4 * opponent, 4 * opponent + 4);
  const add = (holdings, card) => (holdings[4 * opponent + (card >> 4)] |= 1 << (card & 15));
  for (const { card } of knowledge.shown) add(known, codeOf(card, trump));
  return Array.from({ length: GUESSES }, () => {
    const rest = shuffled(hidden, random);
    const holdings = [...known];
    // The oldest cards come first, and have all the voids of the later ones.
    for (const suits of voids) {
      const place = rest.findIndex((card) => !suits.includes(card >> 4));
      add(holdings, rest.splice(place, 1)[0]);
    }
    return { ...base, holdings, stock: [...shuffled(rest, random), codeOf(prize, trump)] };
  });
}

const playerBy = (scoreWith) => (place) =>
  playerWith(new GermanKnowledge(place), (knowledge, random) => {
    const scoreOf = scoreWith(knowledge, random);
    const cards = legalCards(knowledge.hand, knowledge.trick).reverse();
    return bestBy(cards, (card) => scoreOf(codeOf(card, knowledge.trump)));
  });

/** Plays by a few fixed rules. */
export const baseline = playerBy((knowledge, random) => {
  const chosen = baselineCard(guessOf(knowledge, random));
  return (card) => Number(card === chosen);
});

/** Tries each card on even guesses at the hidden cards, which the baseline plays out. */
export const sampling = playerBy((knowledge, random) => {
  const guesses = guessesOf(knowledge, random);
  return (card) => guesses.reduce((sum, guess) => sum + playedOut(guess, card), 0);
});
