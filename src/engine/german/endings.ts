// What the solver of the second stage offers a learner: hindsight and puzzles.
import type { Hindsight } from '../play/hindsight.ts';
import type { Random } from '../play/player.ts';
import type { Difficulty, PuzzleMaker } from '../play/puzzle.ts';
import { pick, shuffled } from '../play/random.ts';
import { PACK } from '../tricks/card.ts';
import { bestFirst, swingsIn } from '../tricks/hindsight.ts';
import { endingPuzzles } from '../tricks/puzzles.ts';
import { playableCards } from '../tricks/rules.ts';
import { germanWhist, type GermanTypes } from './game.ts';
import { dealFrom, playCard, startGerman, type GermanState } from './rules.ts';
import { germanSettings } from './settings.ts';
import { solveEnding } from './solver.ts';
import { HAND_SIZE, scoringTricks } from './stock.ts';

const TOO_SOON = `The solver starts once the stock is gone, after trick ${HAND_SIZE}.`;

export const GERMAN_HINDSIGHT: Hindsight<GermanTypes> = {
  solve: (state) =>
    hasStock(state)
      ? { moves: [], isExact: true, unsolved: TOO_SOON }
      : bestFirst(solveEnding(state)),
  swings: (state, tell) => swingsIn(germanWhist, state, perfectTricks, tell),
};

function hasStock({ deal }: GermanState): boolean {
  return deal.tricks.length < HAND_SIZE;
}

/** What each seat scores in the present deal, if both play perfectly from here. */
function perfectTricks(state: GermanState): [number, number] | undefined {
  if (hasStock(state)) return undefined;
  const movers = Math.max(...Object.values(solveEnding(state)));
  const left = state.hands[state.toPlay].length;
  const total = (seat: 0 | 1): number =>
    scoringTricks(state)[seat] + (state.toPlay === seat ? movers : left - movers);
  return [total(0), total(1)];
}

/** The cards in each hand of a puzzle, by difficulty. */
const HAND_SIZES = { 1: 4, 2: 5, 3: 6, 4: 7, 5: 8 } as const;
const SETTINGS = germanSettings({
  seed: 'puzzle',
  players: ['human', 'expert'],
  names: ['You', 'Opponent'],
});

export const GERMAN_PUZZLES: PuzzleMaker<GermanTypes> = endingPuzzles(
  germanWhist,
  anyEnding,
  solveEnding,
);

/** A deal that is played at random until few cards are left, with seat 0 on lead. */
function anyEnding(seed: string, difficulty: Difficulty, random: Random): GermanState {
  for (;;) {
    const deal = dealFrom({ dealer: 1, leader: 0, pack: shuffled(PACK, random) });
    let state = startGerman({ ...SETTINGS, seed }, [deal]);
    for (let left = PACK.length; left > 2 * HAND_SIZES[difficulty]; left--)
      state = playCard(state, pick(playableCards(state), random));
    // The scores then count only the tricks that the goal speaks of.
    if (state.toPlay === 0) return { ...state, scores: state.scores.map(() => 0) };
  }
}
