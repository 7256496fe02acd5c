// `npm run bench -- ohHellTraining`: teaches Oh Hell's two nets from nothing by self-play, and
// writes their weights. At a choice it plays every move out, and leans the net to those that did best.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  BID_NET,
  bidsNear,
  CARD_NET,
  instinctiveMove,
  rateCard,
  sizeUpPlay,
  tricksExpected,
  tricksFrom,
} from '../src/engine/ohHell/search/instinct.ts';
import { BEND } from '../src/engine/ohHell/search/net.ts';
import { Playout } from '../src/engine/ohHell/search/playout.ts';
import { pick, shuffled, streamOfKey } from '../src/engine/play/random.ts';
import { PACK } from '../src/engine/tricks/card.ts';
import { bitOf, encode, suitIn } from '../src/engine/tricks/search/holding.ts';
import { NO_TRUMPS, toggle } from '../src/engine/tricks/search/position.ts';

const STEPS = 9000;
const DEALS_A_STEP = 28;
/** In points. It keeps a net trying the moves that it likes less. */
let curiosity;
/** The share of moves that are made at random, so that the nets meet odd bids and cards too. */
const SLIPS = 0.05;
const BID_SPREAD = 0.4;
const CODES = PACK.map(encode);
const random = streamOfKey(1);

/** Climbs a net's gradient by the Adam method. */
class Learner {
  constructor(net, scale, pace) {
    Object.assign(this, { net, pace, width: net.inputs.length + 1 });
    net.weights.set(
      net.weights.map((_, at) => (random() - 0.5) * ((at + 1) % this.width ? 0.8 : scale)),
    );
    [this.slopes, this.means, this.squares] = [0, 0, 0].map(() => net.weights.map(() => 0));
  }

  /** Notes that the rating of the net's present inputs should rise by some amount. */
  lean(amount) {
    const { inputs, weights } = this.net;
    for (let row = 0; row < weights.length; row += this.width) {
      let sum = 0;
      for (let at = 0; at < inputs.length; at++) sum += inputs[at] * weights[row + at];
      const slope = amount * (1 + BEND * Math.sign(sum));
      const last = row + inputs.length;
      this.slopes[last] += slope * sum;
      for (let at = 0; at < inputs.length; at++)
        this.slopes[row + at] += slope * weights[last] * inputs[at];
    }
  }

  step(share) {
    const { net, slopes, means, squares } = this;
    slopes.forEach((slope, at) => {
      means[at] += 0.1 * (slope - means[at]);
      squares[at] += 0.01 * (slope ** 2 - squares[at]);
      net.weights[at] += (share * this.pace * means[at]) / Math.sqrt(squares[at] + 1e-8);
    });
    slopes.fill(0);
  }

  toString() {
    const weights = [...this.net.weights].map((weight) => Math.round(100 * weight));
    const rows = Array.from({ length: weights.length / this.width }, (_, row) =>
      weights.slice(row * this.width, (row + 1) * this.width),
    );
    return `[\n${rows.map((row) => `  [${row.join(', ')}],\n`).join('')}]`;
  }
}

const bidding = new Learner(BID_NET, 0.1, 0.002);
const playing = new Learner(CARD_NET, 1.5, 0.009);

function anyDeal() {
  const players = pick([3, 3, 4, 4, 4, 4, 5, 5, 6, 7], random);
  const most = Math.min(Math.floor(52 / players), random() < 0.9 ? 8 : 17);
  const size = 1 + Math.floor(random() * most);
  const pack = shuffled(CODES, random);
  const turnUp = random() < 0.9 ? pack[players * size] : undefined;
  const trump = turnUp === undefined ? NO_TRUMPS : suitIn(turnUp);
  const scoring = pick(['tricks', 'tricks', 'tricks', 'exact', 'penalty'], random);
  const deal = new Playout({ players, hook: random() < 0.8, scoring, size, trump });
  if (turnUp !== undefined) toggle(deal.unplayed, 0, turnUp);
  for (let at = 0; at < players * size; at++) toggle(deal.hands, at % players, pack[at]);
  return deal;
}

/** The mover's points over the mean of the others', so that spoiling their bids counts. */
function leadAfter(now, move, end) {
  end.copy(now).play(move);
  while (end.tricksLeft > 0) end.play(instinctiveMove(end));
  return end.leadOf(now.toPlay);
}

/** For each move, how fast the mover's lead grows with its rating. */
function slopesOf(now, moves, ratings, end) {
  const top = Math.max(...ratings);
  const total = ratings.reduce((sum, rating) => sum + Math.exp(rating - top), 0);
  const chances = ratings.map((rating) => Math.exp(rating - top) / total);
  // Most choices are plain, and playing those out would take most of the time.
  if (total < 1.01 && random() < 0.9) return moves.map(() => 0);
  const leads = moves.map((move, at) => leadAfter(now, move, end) - curiosity * ratings[at]);
  const mean = leads.reduce((sum, lead, at) => sum + chances[at] * lead, 0);
  return leads.map((lead, at) => chances[at] * (lead - mean));
}

/** The cards that may be played, or the three bids nearest to what the hand is thought worth. */
function movesIn(now) {
  if (!now.isBidding) return CODES.filter((card) => now.playable(suitIn(card)) & bitOf(card));
  return bidsNear(now, tricksExpected(now)).slice(0, 3);
}

function learnBid(now, end) {
  const tricks = tricksExpected(now);
  const bids = movesIn(now);
  const ratings = bids.map((bid) => -(((bid - tricks) / BID_SPREAD) ** 2) / 2);
  const slope = slopesOf(now, bids, ratings, end).reduce(
    (sum, each, at) => sum + each * bids[at],
    0,
  );
  tricksExpected(now);
  for (const card of CODES.filter((each) => now.held(suitIn(each)) & bitOf(each))) {
    tricksFrom(now, card);
    bidding.lean(slope / Math.sqrt(now.terms.size));
  }
}

function learnCard(now, end) {
  const cards = movesIn(now);
  if (cards.length === 1) return;
  sizeUpPlay(now);
  const slopes = slopesOf(
    now,
    cards,
    cards.map((card) => rateCard(now, card)),
    end,
  );
  sizeUpPlay(now);
  cards.forEach((card, at) => {
    rateCard(now, card);
    playing.lean(slopes[at]);
  });
}

for (let step = 0; step < STEPS; step++) {
  const left = 1 - step / STEPS;
  curiosity = 0.03 + 0.2 * left ** 2;
  for (let count = 0; count < DEALS_A_STEP; count++) {
    const now = anyDeal();
    const end = new Playout(now.terms);
    while (now.tricksLeft > 1 || now.isBidding) {
      // Long playouts cost most and tell least.
      if (random() * now.tricksLeft < (now.isBidding ? 0.8 : 2.5))
        (now.isBidding ? learnBid : learnCard)(now, end);
      now.play(random() < SLIPS ? pick(movesIn(now), random) : instinctiveMove(now));
    }
  }
  for (const learner of [bidding, playing]) learner.step(left);
}

writeFileSync(
  join(import.meta.dirname, '../src/engine/ohHell/search/weights.ts'),
  `// In hundredths. \`npm run bench -- ohHellTraining\` writes this file.

// prettier-ignore
export const BID_WEIGHTS = ${bidding};

// prettier-ignore
export const CARD_WEIGHTS = ${playing};
`,
);
