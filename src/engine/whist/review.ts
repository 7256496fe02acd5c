import { seededStream } from '../random.ts';
import { bestBy } from '../ranking.ts';
import type { Card } from './card.ts';
import { whist } from './game.ts';
import { knowledgeThrough, type CardValues } from './hints.ts';
import type { Knowledge } from './players/knowledge.ts';
import type { WhistState } from './rules.ts';
import { adviceFor } from './search/advice.ts';
import type { Seat } from './seat.ts';
import { legalCards } from './trick.ts';

/** A review takes this many times the samples that `expert` takes for a move. */
const REVIEW_EFFORT = 8;
/** A loss must be this many standard errors, since a game's many comparisons give chance many tries. */
const ERRORS_FOR_A_MISTAKE = 3;
/** A smaller loss, in tricks, is not worth a player's thought however sure it is. */
const SMALLEST_MISTAKE = 0.05;
/** Two chances that are closer than this are the same. */
const ROUNDING = 1e-9;

/** One card of a seat's, valued by what the seat could see when it played it. */
export interface WhistDecision {
  /** The deal, the trick in it, and the move in the game. Each counts from 0. */
  readonly deal: number;
  readonly trick: number;
  readonly move: number;
  readonly played: Card;
  readonly best: Card;
  readonly values: CardValues;
  readonly loss: number;
  /** Whether the loss is beyond the noise of sampling. */
  readonly mistake: boolean;
  readonly offRule: boolean;
}

/** Whether a card fails to follow suit when it could. */
export function isOffRule(before: WhistState, card: Card): boolean {
  return !legalCards(before.hands[before.toPlay], before.trick).includes(card);
}

/** Values each of a seat's cards in turn. */
export function* reviewWhist(state: WhistState, seat: Seat): Generator<WhistDecision> {
  const cards = whist.moves(state);
  let move = 0;
  for (const [before, knowledge] of knowledgeThrough(state, seat)) {
    const card = cards[move];
    if (card && before.toPlay === seat) yield decisionOf(before, knowledge, card, move);
    move++;
  }
}

function decisionOf(
  before: WhistState,
  knowledge: Knowledge,
  played: Card,
  move: number,
): WhistDecision {
  const offRule = isOffRule(before, played);
  // Not from the game's seed, so that a record without one is reviewed the same every time.
  const advice = adviceFor(
    knowledge,
    seededStream('review', move),
    REVIEW_EFFORT,
    offRule ? played : undefined,
  );
  const legal = advice.values.filter(({ card }) => !(offRule && card === played));
  const chosen = advice.values.find(({ card }) => card === played) ?? {
    tricks: 0,
    noise: 0,
    chance: 0,
  };
  const best = bestBy(
    legal,
    ({ card, tricks }) => tricks + (card === played ? Number.EPSILON * 16 : 0),
  );
  const loss = Math.max(0, best.tricks - chosen.tricks);
  const noise = Math.hypot(best.noise, chosen.noise);
  // Near the end, the card that wins the game most often may not be the one with most tricks.
  const playsForTheGame =
    played === advice.best ||
    (chosen.chance > ROUNDING && legal.every(({ chance }) => chosen.chance > chance - ROUNDING));
  return {
    deal: before.pastDeals.length,
    trick: before.deal.tricks.length,
    move,
    played,
    best: best.card,
    values: Object.fromEntries(legal.map(({ card, tricks }) => [card, tricks])),
    loss,
    mistake: !playsForTheGame && loss >= SMALLEST_MISTAKE && loss > ERRORS_FOR_A_MISTAKE * noise,
    offRule,
  };
}
