import type { Knowledge } from '../players/knowledge.ts';
import type { SeenDeal } from '../../tricks/knowledge.ts';
import { bySeat, SEATS, type BySeat, type Seat } from '../../tricks/seat.ts';
import { historyOf, type Decision } from '../../tricks/search/history.ts';
import { countOf, suitIn } from '../../tricks/search/holding.ts';
import { HOLDINGS, placeOf, type SeatSet } from '../../tricks/search/position.ts';
import { AIMLESS, COUNTING, EAGER, isMethod, LAWLESS, methodicalCard, THRIFTY } from './styles.ts';
import type { Style } from './styles.ts';

/** A guess at how an opponent plays. */
export interface Model {
  readonly style: Style;
  /** How often it plays some other legal card than its style would. */
  readonly straying: number;
  /** How likely it is thought before the opponent has played a card. */
  readonly prior: number;
}

/** The guesses on offer. People keep to no method, so each method also comes in looser forms. */
export const MODELS: readonly Model[] = [
  ...([COUNTING, EAGER, THRIFTY] as const).flatMap((style) => [
    { style, straying: 0.03, prior: style === COUNTING ? 2 : 1 },
    { style, straying: 0.25, prior: 1 },
    { style, straying: 0.55, prior: 0.5 },
  ]),
  { style: AIMLESS, straying: 1, prior: 2 },
  { style: LAWLESS, straying: 1, prior: 10 },
];

const CHANCE_OF_REVOKE = 0.002;
/** How much of the evidence outlives each further deal, since people change their ways. */
const RETENTION = 0.8;
const DEALS_RECALLED = 12;

/** The chance that a model makes a decision, if `hands` has what the seat has not yet played. */
export function chanceOf(decision: Decision, model: Model, hands: Int32Array): number {
  const { position, known, card } = decision;
  if (model.style === LAWLESS) return 1 / position.tricksLeft;
  for (let suit = 0; suit < 4; suit++) {
    const place = placeOf(position.toPlay, suit);
    position.hands[place] = (hands[place] as number) | (known[suit] as number);
  }
  const following = position.following();
  if (following !== 0 && suitIn(card) !== position.led) return CHANCE_OF_REVOKE;
  const { style, straying } = model;
  const byChance = straying / (following === 0 ? position.tricksLeft : countOf(following));
  const isInStyle = isMethod(style) && methodicalCard(position, style) === card;
  return isInStyle ? 1 - straying + byChance : byChance;
}

/** The seats that have been caught failing to follow suit. */
export function ruleBreakersIn(knowledge: Knowledge): SeatSet {
  return SEATS.reduce<SeatSet>(
    (set, seat) => set | (Number(knowledge.breaksRules(seat)) << seat),
    0,
  );
}

/** For each seat, the chance of each of `MODELS`, going by the finished deals. */
export function beliefsOf(knowledge: Knowledge): BySeat<readonly number[]> {
  const evidence = knowledge.pastDeals
    .slice(-DEALS_RECALLED)
    .map((deal) => evidenceIn(deal, knowledge.seat));
  return bySeat((seat) => {
    const logs = MODELS.map(({ style, prior }, model) =>
      style === LAWLESS && !knowledge.breaksRules(seat)
        ? -Infinity
        : Math.log(prior) +
          evidence.reduce((sum, deal) => sum * RETENTION + (deal[seat][model] as number), 0),
    );
    const top = Math.max(...logs);
    const weights = logs.map((log) => Math.exp(log - top));
    const total = weights.reduce((sum, weight) => sum + weight);
    return weights.map((weight) => weight / total);
  });
}

// Only saves work: an entry depends on nothing but its deal, which belongs to one seat.
const evidenceByDeal = new WeakMap<SeenDeal, BySeat<readonly number[]>>();
const NO_CARDS = new Int32Array(HOLDINGS);

/** Each model's log-likelihood for each seat. A finished deal has shown every hand in full. */
function evidenceIn(deal: SeenDeal, observer: Seat): BySeat<readonly number[]> {
  let evidence = evidenceByDeal.get(deal);
  if (!evidence) {
    const { decisions } = historyOf(deal, observer, 0);
    evidence = bySeat((seat) =>
      MODELS.map((model) =>
        decisions[seat].reduce((sum, made) => sum + Math.log(chanceOf(made, model, NO_CARDS)), 0),
      ),
    );
    evidenceByDeal.set(deal, evidence);
  }
  return evidence;
}
