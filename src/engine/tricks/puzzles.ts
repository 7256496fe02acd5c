import type { Game } from '../play/game.ts';
import type { Puzzle, PuzzleMaker } from '../play/puzzle.ts';
import { sideOf } from '../play/rules.ts';
import { bestBy } from '../ranking.ts';
import { counted } from '../words.ts';
import { cheapestFirst, ofSuit, suitOf, type Card } from './card.ts';
import type { TrickTypes } from './game.ts';
import { playableCards } from './rules.ts';
import type { Seat } from './seat.ts';
import type { TrickState } from './state.ts';
import { beats, winningPlay, type SolvedCards } from './trick.ts';

/** The least that a puzzle asks for. */
const FEWEST_TRICKS = 2;

/** Puzzles that ask seat 0, which is on lead, to take some of a deal's last tricks for its side. */
export function endingPuzzles<T extends TrickTypes & { move: Card }>(
  game: Game<T>,
  candidate: PuzzleMaker<T>['candidate'],
  solve: (state: T['state']) => SolvedCards,
): PuzzleMaker<T> {
  // A value counts the tricks of the whole deal, so that it stays the same as the puzzle goes on.
  const taken = ({ deal }: TrickState, seat: Seat = 0): number =>
    deal.tricks.filter(({ winner }) => sideOf(game, seat).includes(winner)).length;
  const stillToTake = ({ state }: Puzzle<T>, value: number): number => value - taken(state);
  return {
    candidate,
    valueMoves(state) {
      const [before, values] = [taken(state, state.toPlay), solve(state)];
      return choicesIn(state).map((move) => ({
        move,
        value: before + (values[move] as number),
      }));
    },
    goalFor: (best, state) => (best - taken(state) >= FEWEST_TRICKS ? best : undefined),
    areEquals: ({ hands, toPlay }, one, other) =>
      suitOf(one) === suitOf(other) &&
      !ofSuit(hands.toSpliced(toPlay, 1).flat(), suitOf(one)).some(
        (card) => beats(card, one, null) !== beats(card, other, null),
      ),
    simpleMove: (state) =>
      state.trick.length === 0 ? simpleLead(state) : simpleReply(state, sideOf(game, state.toPlay)),
    isSettled: ({ goal }, state) => taken(state) >= goal,
    describeGoal(puzzle) {
      const [goal, left] = [stillToTake(puzzle, puzzle.goal), puzzle.state.hands[0].length];
      return `Take ${goal === left ? 'all' : goal} of the last ${left} tricks`;
    },
    describeMiss(puzzle, value) {
      const tricks = stillToTake(puzzle, value);
      return tricks === 0
        ? 'they take every trick'
        : `they hold you to ${counted(tricks, 'trick')}`;
    },
  };
}

/** The legal cards from the lowest to the highest, with the trumps last. */
function choicesIn(state: TrickState): Card[] {
  return cheapestFirst(playableCards(state), state.deal.trump);
}

/** Leads the best card left of a suit, trumps first, or else the lowest of its longest suit. */
function simpleLead(state: TrickState): Card {
  const cards = choicesIn(state);
  const inPlay = state.hands.flat();
  return (
    cards.findLast((card) => !inPlay.some((other) => beats(other, card, null))) ??
    bestBy(cards, (card) => ofSuit(cards, suitOf(card)).length)
  );
}

/** Beats an opponent's card as cheaply as it can, and otherwise plays its lowest. */
function simpleReply(state: TrickState, side: readonly Seat[]): Card {
  const { trick, deal } = state;
  const cards = choicesIn(state);
  const top = winningPlay(trick, deal.trump);
  const winner = cards.find((card) => beats(card, top.card, deal.trump));
  return winner && !side.includes(top.seat) ? winner : (cards[0] as Card);
}
