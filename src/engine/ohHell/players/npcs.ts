import type { Level, LevelRatings } from '../../play/playerTypes.ts';
import { bestMove } from '../../tricks/advice.ts';
import { createLegal } from '../../tricks/casual.ts';
import { playerWith } from '../../tricks/player.ts';
import { decode } from '../../tricks/search/holding.ts';
import { OhHellKnowledge, type CreateOhHellPlayer } from '../player.ts';
import { instinctiveMove } from '../search/instinct.ts';
import { planFor } from '../search/plan.ts';
import { playoutOf } from '../search/playout.ts';
import { beginnersMove, smartMove } from './smart.ts';

const createSmart: CreateOhHellPlayer = ({ seat }) => ({ choose: (view) => smartMove(view, seat) });

/** Guesses the hidden hands from the bids and the play, and tries its moves out on them. */
const createExpert: CreateOhHellPlayer = (place) =>
  playerWith(new OhHellKnowledge(place), (knowledge, random) =>
    bestMove(planFor(knowledge), random),
  );

/** Bids as `smart` does. In the play it remembers every card and minds the others' bids. */
const createInstinctive: CreateOhHellPlayer = (place) => {
  const knowledge = new OhHellKnowledge(place);
  return {
    observe: (event) => knowledge.observe(event),
    choose: (view) =>
      view.bids.includes(null)
        ? smartMove(view, place.seat)
        : decode(instinctiveMove(playoutOf(knowledge))),
  };
};

function beginner({ ducks }: { ducks: boolean }): CreateOhHellPlayer {
  return ({ seat }) => ({ choose: (view) => beginnersMove(view, seat, ducks) });
}

/** Each level knows more, remembers more or sees further than the one below. */
const OH_HELL_LEVELS: Record<Level, CreateOhHellPlayer> = {
  level1: beginner({ ducks: false }),
  level2: beginner({ ducks: true }),
  level3: createSmart,
  level4: createInstinctive,
  level5: createExpert,
};

export const OH_HELL_LEVEL_RATINGS: LevelRatings = [800, 858, 909, 961, 1062];

/** The built-in NPCs by type, the weakest first, and then the levels. */
export const OH_HELL_NPCS = {
  legal: createLegal as CreateOhHellPlayer,
  smart: createSmart,
  expert: createExpert,
  ...OH_HELL_LEVELS,
} satisfies Record<string, CreateOhHellPlayer>;
