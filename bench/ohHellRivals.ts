// The two yardsticks of Oh Hell's players: a sound player with no memory, and a search that plays
// its guesses out as that player would.
import { OhHellKnowledge } from '../src/engine/ohHell/player.ts';
import { nearestBid } from '../src/engine/ohHell/search/instinct.ts';
import { Playout, playoutOf } from '../src/engine/ohHell/search/playout.ts';
import { bestBy } from '../src/engine/ranking.ts';
import { PACK } from '../src/engine/tricks/card.ts';
import { playerWith } from '../src/engine/tricks/player.ts';
import {
  above,
  bitOf,
  codeFor,
  countOf,
  decode,
  encode,
  FULL_SUIT,
  lowest,
  strengthIn,
  suitIn,
  withoutLowest,
} from '../src/engine/tricks/search/holding.ts';
import { anyLayout, mayHold } from '../src/engine/tricks/search/layout.ts';
import { holdingIndex, toggle } from '../src/engine/tricks/search/position.ts';

const CODES = PACK.map(encode);
const GUESSES = 200;
/** How likely a guess is kept for each trick by which it fails to explain a bid. */
const MISFIT = 0.15;

/** The tricks that the baseline counts in the hand that starts at some place in an array. */
function countTricks({ players, size, trump }, hands, seat) {
  const [unseen, theirs] = [51 - size, (players - 1) * size];
  let tricks = 0;
  for (let suit = 0; suit < 4; suit++) {
    const held = hands[holdingIndex(seat, suit)];
    for (let rest = held; rest !== 0; rest = withoutLowest(rest)) {
      let isTop = 1;
      for (let higher = countOf(above(FULL_SUIT & ~held, lowest(rest))); higher-- > 0;)
        isTop *= Math.max(0, unseen - theirs - higher) / (unseen - higher);
      tricks += suit === trump ? 0.35 + 0.65 * isTop : isTop * Math.min(0.75, (size + 1) / 10);
    }
  }
  return tricks;
}

function baselineMove(now) {
  const { terms, toPlay, trickSize } = now;
  if (now.isBidding) return nearestBid(now, countTricks(terms, now.hands, toPlay));
  const isMade = now.needs[toPlay] === 0;
  const isLast = trickSize === terms.players - 1;
  let [best, bestMerit] = [0, -Infinity];
  for (let suit = 0; suit < 4; suit++) {
    for (let rest = now.playable(suit); rest !== 0; rest = withoutLowest(rest)) {
      const card = codeFor(suit, lowest(rest));
      const power = strengthIn(card) + (suit === terms.trump ? 13 : 0);
      let merit;
      if (trickSize === 0) merit = isMade ? -power : power;
      else if (!now.tops(card)) merit = isMade ? 100 + power : -power;
      else if (isMade) merit = isLast ? power : -power;
      else merit = 100 + (isLast || suit !== now.led ? -power : power);
      if (merit <= bestMerit) continue;
      best = card;
      bestMerit = merit;
    }
  }
  return best;
}

/** Guesses in which the baseline would mostly have bid as the others did, by a Metropolis chain. */
function* guesses(knowledge, random) {
  const { players } = knowledge.rules;
  const dealt = new Int32Array(32);
  const bidders = [];
  const now = playoutOf(knowledge, (then, move) => {
    if (then.isBidding) bidders[then.toPlay] = new Playout(then.terms).copy(then);
    else toggle(dealt, then.toPlay, move);
  });
  const slots = anyLayout(knowledge, random);
  const held = slots.filter(({ seat }) => seat < players);
  for (const { seat, card } of slots) toggle(dealt, seat, card);
  const missOf = (seat) =>
    bidders[seat]
      ? Math.abs(nearestBid(bidders[seat], countTricks(now.terms, dealt, seat)) - now.bids[seat])
      : 0;
  const misses = Array.from({ length: players + 1 }, (_, seat) => missOf(seat));
  const swap = (one, other) => {
    for (const { seat } of [one, other]) {
      toggle(dealt, seat, one.card);
      toggle(dealt, seat, other.card);
    }
    const { card } = one;
    one.card = other.card;
    other.card = card;
  };
  for (let guess = -5; guess < GUESSES; guess++) {
    for (const one of held) {
      const other = slots[Math.floor(random() * slots.length)];
      if (one.seat === other.seat || !mayHold(one, other.card) || !mayHold(other, one.card))
        continue;
      swap(one, other);
      const [first, second] = [missOf(one.seat), missOf(other.seat)];
      const worse = first + second - misses[one.seat] - misses[other.seat];
      if (worse > 0 && random() > MISFIT ** worse) swap(one, other);
      else [misses[one.seat], misses[other.seat]] = [first, second];
    }
    if (guess < 0) continue;
    for (const { seat, card } of held) toggle(now.hands, seat, card);
    yield now;
    for (const { seat, card } of held) toggle(now.hands, seat, card);
  }
}

function readingMove(now, knowledge, random) {
  const moves = now.isBidding
    ? [...Array(now.terms.size + 1).keys()].filter((bid) => bid !== now.forbidden)
    : CODES.filter((card) => now.playable(suitIn(card)) & bitOf(card));
  if (moves.length === 1) return moves[0];
  const points = moves.map(() => 0);
  const end = new Playout(now.terms);
  for (const guess of guesses(knowledge, random)) {
    moves.forEach((move, at) => {
      end.copy(guess).play(move);
      while (end.tricksLeft > 0) end.play(baselineMove(end));
      points[at] += end.leadOf(now.toPlay);
    });
  }
  return bestBy(moves, (move) => points[moves.indexOf(move)]);
}

const playerBy = (choose) => (place) =>
  playerWith(new OhHellKnowledge(place), (knowledge, random) => {
    const now = playoutOf(knowledge);
    const move = choose(now, knowledge, random);
    return now.isBidding ? move : decode(move);
  });

export const baseline = playerBy(baselineMove);
export const reading = playerBy(readingMove);
