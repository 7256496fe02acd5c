import type { Judgement } from '../play/judgement.ts';
import { seededStream } from '../play/random.ts';
import type { Explanation } from '../play/reason.ts';
import { bestBy } from '../ranking.ts';
import { adviceFor, bestMove, type Advice, type Estimate } from './advice.ts';
import { isCard } from './card.ts';
import type { GameDefinition } from '../play/definition.ts';
import { movesIn, type TrickMove } from './moveText.ts';
import { firstHandsOf, type TrickTypes } from './game.ts';
import {
  hintFor,
  likelyMoves,
  type TrickHint,
  hintStreams,
  memoryThrough,
  sightOf,
  type Adviser,
  type ValuesByMove,
  type Convention,
} from './hints.ts';
import { reasonFor } from './reasons/find.ts';
import { explainCard } from './reasons/wording.ts';
import type { Seat } from './seat.ts';
import type { TrickState } from './state.ts';
import { isRevoke } from './trick.ts';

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

/** One move of a seat's, valued by what the seat could see when it made it. */
export interface TrickDecision<Move extends TrickMove = TrickMove> extends Explanation {
  /** The deal, the trick in it, and the move in the game. Each counts from 0. */
  readonly deal: number;
  readonly trick: number;
  readonly move: number;
  readonly played: Move;
  /**
   * The hint's move, if that was made. Otherwise, of those that the conventions allow, the one with
   * the best chance of the game, which need not take the most tricks.
   */
  readonly best: Move;
  readonly values: ValuesByMove<Move>;
  /** Each legal move's chance of winning the game, from 0 to 1. */
  readonly chances: ValuesByMove<Move>;
  /** How much less the move brings than the one that brings most. */
  readonly loss: number;
  /** How much less its chance is than that of `best`. */
  readonly chanceLoss: number;
  /** Whether `best` is better beyond the noise of sampling. */
  readonly mistake: boolean;
  /** The legal moves that would not have been mistakes. */
  readonly good: readonly Move[];
  readonly offRule: boolean;
}

/** The members of a trick game's definition that its adviser gives. */
export function advisedBy<T extends TrickTypes>(
  adviser: Adviser<T>,
): Required<
  Pick<
    GameDefinition<T, TrickDecision<T['move']>, TrickHint>,
    'command' | 'dealtCards' | 'review' | 'judgementOf' | 'likelyLine' | 'advise'
  >
> {
  return {
    command: 'whist',
    dealtCards: (state) => [firstHandsOf(state)],
    review: (state, seat) => reviewMoves(adviser, state, seat),
    judgementOf,
    likelyLine: (state, move) => likelyMoves(adviser, state, move),
    advise: (state) => hintFor(adviser, state),
  };
}

/** Whether a move is a card that fails to follow suit when it could. */
export function isOffRule({ hands, toPlay, trick }: TrickState, move: TrickMove): boolean {
  return isCard(move) && isRevoke(move, hands[toPlay], trick);
}

/** Values each of a seat's moves in turn, from some move on. */
export function* reviewMoves<T extends TrickTypes>(
  adviser: Adviser<T>,
  state: T['state'],
  seat: Seat,
  firstMove = 0,
): Generator<TrickDecision<T['move']>> {
  const { game } = adviser;
  const moves = game.moves(state);
  const hintStream = hintStreams(game, state, seat);
  let move = 0;
  for (const [before, memory] of memoryThrough(adviser, state, seat)) {
    const played = moves[move];
    if (played !== undefined && before.toPlay === seat && move >= firstMove) {
      // Not from the game's seed, so that a record without one is reviewed the same every time.
      const random = seededStream('review', move);
      const valued = [...game.legalMoves(before), ...(isOffRule(before, played) ? [played] : [])];
      const plan = adviser.planFor(memory);
      const advice = adviceFor(memory, plan, valued, random, REVIEW_EFFORT);
      const decision = decisionOf(before, advice, played, move, {
        hinted: bestMove(plan, hintStream(move)),
        convention: adviser.conventionAt?.(memory),
        smallestMistake: adviser.smallestMistake ?? SMALLEST_MISTAKE,
      });
      const { mistake, best } = decision;
      const own = mistake ? adviser.explain?.(memory, best, played) : undefined;
      const plain =
        mistake && !own && isCard(best) && isCard(played)
          ? reasonFor(sightOf(game, memory), best, played)
          : undefined;
      yield { ...decision, ...(own ?? explainCard(plain, before)) };
    }
    move++;
  }
}

/** What a review must not hold against a seat: what it was taught to play, and trifles. */
interface Allowances {
  readonly hinted: TrickMove;
  readonly convention: Convention | undefined;
  readonly smallestMistake: number;
}

function decisionOf<Move extends TrickMove>(
  before: TrickState,
  advice: Advice<Move>,
  played: Move,
  moveNumber: number,
  { hinted, convention, smallestMistake }: Allowances,
): Omit<TrickDecision<Move>, keyof Explanation> {
  const offRule = isOffRule(before, played);
  const legal = advice.values.filter(({ move }) => !(offRule && move === played));
  const chosen = advice.values.find(({ move }) => move === played) as Estimate<Move>;
  const hint = legal.find(({ move }) => move === hinted) as Estimate<Move>;
  // Equal cards have the very same values.
  const isHinted = ({ chance, value }: Estimate<Move>): boolean =>
    chance === hint.chance && value === hint.value;
  const rivals = legal.filter(({ move }) => convention?.allowed.includes(move) ?? true);
  const best = !offRule && isHinted(chosen) ? chosen : bestOf(rivals, advice.sure, played);
  const isMistake = (estimate: Estimate<Move>): boolean =>
    estimate.move !== advice.best &&
    !isHinted(estimate) &&
    !convention?.asked.includes(estimate.move) &&
    isClearlyWorse(estimate, best, smallestMistake);
  const byMove = (field: 'value' | 'chance'): ValuesByMove<Move> =>
    Object.fromEntries(legal.map((each) => [each.move, each[field]])) as ValuesByMove<Move>;
  return {
    deal: before.pastDeals.length,
    trick: before.deal.tricks.length,
    move: moveNumber,
    played,
    best: best.move,
    values: byMove('value'),
    chances: byMove('chance'),
    loss: Math.max(0, ...legal.map(({ value }) => value - chosen.value)),
    chanceLoss: Math.max(0, best.chance - chosen.chance),
    mistake: isMistake(chosen),
    good: legal.filter((each) => !isMistake(each)).map(({ move }) => move),
    offRule,
  };
}

/** A decision in the terms that all games share. */
export function judgementOf<Move extends TrickMove>(
  decision: TrickDecision<Move>,
): Judgement<Move> {
  const { move, played, best, mistake, chanceLoss, values, chances, good } = decision;
  const options = movesIn(values)
    .map((each) => ({
      move: each,
      chance: chances[each] ?? 0,
      value: values[each] ?? 0,
      isGood: good.includes(each),
    }))
    .sort(
      (one, other) =>
        Number(other.move === best) - Number(one.move === best) ||
        other.chance - one.chance ||
        other.value - one.value,
    );
  const { reason, reasonKind } = decision;
  const chance = chances[best] ?? 0;
  return { move, played, best, mistake, chance, chanceLoss, options, reason, reasonKind };
}

/** The move with the best chance of the game, and of those the one with most tricks. */
function bestOf<Move>(
  legal: readonly Estimate<Move>[],
  sure: readonly Move[],
  played: Move,
): Estimate<Move> {
  const top = Math.max(...legal.map(({ chance }) => chance));
  // A move that won on every sample is not as good as one that cannot lose.
  const likeliest = legal.filter(({ move, chance }) =>
    sure.length > 0 ? sure.includes(move) : chance > top - ROUNDING,
  );
  return bestBy(likeliest, ({ move, value }) => value + (move === played ? ROUNDING : 0));
}

function isClearlyWorse(
  chosen: Estimate<unknown>,
  best: Estimate<unknown>,
  smallestMistake: number,
): boolean {
  const chanceGap = best.chance - chosen.chance;
  // Tricks are worth nothing beside the game, unless the game is lost anyway.
  if (chosen.chance > ROUNDING && chanceGap < ROUNDING) return false;
  const isClear = (gap: number, smallest: number, noise: 'noise' | 'chanceNoise'): boolean =>
    gap >= smallest && gap > ERRORS_FOR_A_MISTAKE * Math.hypot(best[noise], chosen[noise]);
  return (
    isClear(chanceGap, SMALLEST_CHANCE_LOST, 'chanceNoise') ||
    isClear(best.value - chosen.value, smallestMistake, 'noise')
  );
}

/** What a move gave up against the best one, to follow the word "cost". It may be no trick at all. */
export function costOf(
  { played, best, values, loss, chanceLoss }: TrickDecision,
  unit = 'tricks',
): string {
  // An off-rule card has no value of its own, but the loss tells it.
  const taken =
    values[played] ?? Math.max(...movesIn(values).map((move) => values[move] ?? 0)) - loss;
  const lost = Math.max(0, (values[best] ?? 0) - taken).toFixed(2);
  const percent = Math.round(100 * chanceLoss);
  if (percent === 0) return `${lost} ${unit}`;
  return `${Number(lost) > 0 ? `${lost} ${unit} and ` : ''}${percent}% in winning chances`;
}
