import { isSameMove, type Judgement } from '../../engine/play/judgement.ts';
import type { GameSeat, GameState } from '../../engine/play/rules.ts';
import { costliestFirst } from '../../engine/ranking.ts';
import { percent } from '../../engine/words.ts';
import type {
  LikelyLine,
  Mistake,
  RetryOutcome,
  ShownRetry,
  ValuedMove,
} from '../../protocol/replay.ts';
import type { Retry } from '../../store/playable.ts';
import { lessonOn } from '../lessons/course.ts';
import type { Presenter } from '../presenter.ts';

// A review's judgements in the words of their game.

/** A large grid has hundreds of moves, and nobody reads the tail of that list. */
const MOST_OPTIONS = 60;

/** The tricks or points that a move gave away against the best. An off-rule move has no value. */
function lossOf({ options, played }: Judgement): number {
  const value = optionOf(options, played)?.value;
  return value === undefined ? 0 : Math.max(0, (options[0]?.value ?? value) - value);
}

/** Orders mistakes by the chance of the game that they gave away, and then by tricks or points. */
export function worstFirst(one: Judgement, other: Judgement): number {
  return costliestFirst({ ...one, loss: lossOf(one) }, { ...other, loss: lossOf(other) });
}

/** What someone who tries a mistake again is asked to do. */
export function taskOf(presenter: Presenter, played: unknown): string {
  return `Find a better move than ${presenter.nameMove(played)}`;
}

/** A mistake as a review lists it. */
export function mistakeOf(
  presenter: Presenter,
  judgement: Judgement,
  decision: unknown,
  place: string,
): Mistake {
  const { move, played, best, chanceLoss, reason } = judgement;
  return {
    move,
    place,
    played: { move: played, name: presenter.nameMove(played) },
    best: { move: best, name: presenter.nameMove(best) },
    chanceLoss,
    cost: presenter.values.cost(lossOf(judgement), decision),
    reason,
    lesson: lessonOn(judgement.reasonKind, presenter.game.id),
  };
}

/** The best moves of a position, and the one that was played wherever it ranks. */
export function valuedMovesOf(
  presenter: Presenter,
  { options, best, played }: Judgement,
): ValuedMove[] {
  return options
    .filter(({ move }, rank) => rank < MOST_OPTIONS || isSameMove(move, played))
    .map(({ move, chance, value }) => ({
      name: presenter.nameMove(move),
      chance,
      value: presenter.values.format(value),
      role: isSameMove(move, best) ? 'best' : isSameMove(move, played) ? 'played' : null,
    }));
}

/** Some moves from a state, each with its player. */
export function lineOf(
  presenter: Presenter,
  start: GameState,
  moves: readonly unknown[],
): LikelyLine {
  const { game } = presenter;
  const trickSize = presenter.trickSize(start);
  const made = game.moves(start).length;
  let state = start;
  return moves.map((move, step) => {
    const player = game.occupant(state, game.seatToMove(state) as GameSeat).name;
    state = game.play(state, move);
    const trick = trickSize > 1 ? Math.floor((made + step) / trickSize) : 0;
    return { player, name: presenter.nameMove(move), trick };
  });
}

/** Smaller gaps than these, in the chance of the game and in tricks or points, may be noise. */
const CLEAR_CHANCE = 0.02;
const CLEAR_VALUE = 0.1;

const HEADLINES: Readonly<Record<Exclude<RetryOutcome, 'unknown'>, string>> = {
  good: 'Better, and no mistake.',
  better: 'Better, but not the best.',
  same: 'About the same.',
  worse: 'Worse.',
};

/** How the move of a second try compares with the mistake, at a table or in a puzzle. */
export function judgeRetry(
  presenter: Presenter,
  mistake: Omit<Retry, 'seat'>,
  move: unknown,
): ShownRetry {
  const [name, oldName] = [presenter.nameMove(move), presenter.nameMove(mistake.played)];
  if (isSameMove(move, mistake.played))
    return { verdict: 'same', text: `${oldName} is the same move as before.` };
  const option = optionOf(mistake.options, move);
  if (!option) return { verdict: 'unknown', text: `The review has no value for ${name}.` };
  // A move against the rules is not among the options, so only its chance is known.
  const old = {
    chance: mistake.chance - mistake.chanceLoss,
    ...optionOf(mistake.options, mistake.played),
  };
  const chanceGap = option.chance - old.chance;
  const valueGap = option.value - (old.value ?? option.value);
  const byValue = Math.abs(chanceGap) < CLEAR_CHANCE && Math.abs(valueGap) >= CLEAR_VALUE;
  const gap = byValue ? valueGap / CLEAR_VALUE : chanceGap / CLEAR_CHANCE;
  const verdict = option.isGood ? 'good' : gap >= 1 ? 'better' : gap <= -1 ? 'worse' : 'same';
  const { heading, format } = presenter.values;
  const figures = byValue
    ? `${heading}: ${format(option.value)} now, ${format(option.value - valueGap)} with ${oldName}.`
    : `Chance of winning: ${percent(option.chance)} now, ${percent(old.chance)} with ${oldName}.`;
  return { verdict, text: `${HEADLINES[verdict]} ${figures}` };
}

function optionOf(
  options: Retry['options'],
  wanted: unknown,
): Retry['options'][number] | undefined {
  return options.find(({ move }) => isSameMove(move, wanted));
}
