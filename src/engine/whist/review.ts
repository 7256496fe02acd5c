import { seededStream } from '../random.ts';
import { bestBy } from '../ranking.ts';
import type { Card } from './card.ts';
import { whist } from './game.ts';
import { knowledgeThrough, type CardValues } from './hints.ts';
import { sureWinners } from './players/certainty.ts';
import type { Knowledge } from './players/knowledge.ts';
import type { WhistState } from './rules.ts';
import { adviceFor, type CardValue } from './search/advice.ts';
import type { Seat } from './seat.ts';
import { legalCards } from './trick.ts';

/** A review takes this many times the samples that `expert` takes for a move. */
const REVIEW_EFFORT = 8;
/** A loss must be this many standard errors, since a game's many comparisons give chance many tries. */
const ERRORS_FOR_A_MISTAKE = 3;
/** A smaller loss, in tricks, is not worth a player's thought however sure it is. */
const SMALLEST_MISTAKE = 0.05;
/** The same for a loss in the chance of winning the game. */
const SMALLEST_CHANCE_LOST = 0.02;
/** Two chances that are closer than this are the same. */
const ROUNDING = 1e-9;

/** One card of a seat's, valued by what the seat could see when it played it. */
export interface WhistDecision {
  /** The deal, the trick in it, and the move in the game. Each counts from 0. */
  readonly deal: number;
  readonly trick: number;
  readonly move: number;
  readonly played: Card;
  /** The card with the best chance of the game, which need not take the most tricks. */
  readonly best: Card;
  readonly values: CardValues;
  /** Each legal card's chance of winning the game, from 0 to 1. */
  readonly chances: Partial<Record<Card, number>>;
  /** How many tricks fewer the card takes than the one that takes most. */
  readonly loss: number;
  /** How much less its chance is than that of `best`. */
  readonly chanceLoss: number;
  /** Whether `best` is better beyond the noise of sampling. */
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

/** Values the card played at one move, by what its seat knew before it. */
export function decisionOf(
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
  const chosen = advice.values.find(({ card }) => card === played) as CardValue;
  const best = bestOf(legal, sureWinners(knowledge), played);
  return {
    deal: before.pastDeals.length,
    trick: before.deal.tricks.length,
    move,
    played,
    best: best.card,
    values: Object.fromEntries(legal.map(({ card, tricks }) => [card, tricks])),
    chances: Object.fromEntries(legal.map(({ card, chance }) => [card, chance])),
    loss: Math.max(0, ...legal.map(({ tricks }) => tricks - chosen.tricks)),
    chanceLoss: Math.max(0, best.chance - chosen.chance),
    mistake: played !== advice.best && isClearlyWorse(chosen, best),
    offRule,
  };
}

/** The card with the best chance of the game, and of those the one with most tricks. */
function bestOf(legal: readonly CardValue[], sure: readonly Card[], played: Card): CardValue {
  const top = Math.max(...legal.map(({ chance }) => chance));
  // A card that won on every sample is not as good as one that cannot lose.
  const likeliest = legal.filter(({ card, chance }) =>
    sure.length > 0 ? sure.includes(card) : chance > top - ROUNDING,
  );
  return bestBy(likeliest, ({ card, tricks }) => tricks + (card === played ? ROUNDING : 0));
}

function isClearlyWorse(chosen: CardValue, best: CardValue): boolean {
  const chanceGap = best.chance - chosen.chance;
  // Tricks are worth nothing beside the game, unless the game is lost anyway.
  if (chosen.chance > ROUNDING && chanceGap < ROUNDING) return false;
  const isClear = (gap: number, smallest: number, noise: 'noise' | 'chanceNoise'): boolean =>
    gap >= smallest && gap > ERRORS_FOR_A_MISTAKE * Math.hypot(best[noise], chosen[noise]);
  return (
    isClear(chanceGap, SMALLEST_CHANCE_LOST, 'chanceNoise') ||
    isClear(best.tricks - chosen.tricks, SMALLEST_MISTAKE, 'noise')
  );
}

/** What a card gave up against the best one, to follow the word "cost". It may be no trick at all. */
export function costOf({ played, best, values, loss, chanceLoss }: WhistDecision): string {
  // An off-rule card has no value of its own, but the loss tells it.
  const taken = values[played] ?? Math.max(...Object.values(values)) - loss;
  const tricks = Math.max(0, (values[best] ?? 0) - taken).toFixed(2);
  const percent = Math.round(100 * chanceLoss);
  if (percent === 0) return `${tricks} tricks`;
  return `${Number(tricks) > 0 ? `${tricks} tricks and ` : ''}${percent}% in winning chances`;
}
