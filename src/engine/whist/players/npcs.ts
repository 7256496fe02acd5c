import type { Level, LevelRatings } from '../../play/playerTypes.ts';
import { pick } from '../../play/random.ts';
import { bestBy } from '../../ranking.ts';
import { bestMove } from '../../tricks/advice.ts';
import { strengthOf, type Card } from '../../tricks/card.ts';
import { casualCard, createLegal, type Habits } from '../../tricks/casual.ts';
import { playerWith } from '../../tricks/player.ts';
import { decode } from '../../tricks/search/holding.ts';
import { positionAfter } from '../../tricks/search/inference.ts';
import { Knowledge, type CreateWhistPlayer } from '../player.ts';
import { countingCard } from '../search/counting.ts';
import { freshPosition } from '../search/opponents.ts';
import { planFor } from '../search/plan.ts';
import { surestOf, sureWinners } from './certainty.ts';

/** Plays any card of its hand, whether or not it follows suit. */
const createRandom: CreateWhistPlayer = () => ({
  choose: (view, random) => pick(view.hand, random),
});

/** Remembers every card. Short of a certain win, it plays what gains most now for what it gives up. */
const createSmart: CreateWhistPlayer = (place) => playerWith(new Knowledge(place), smartCard);

function smartCard(knowledge: Knowledge): Card {
  const now = positionAfter(freshPosition(knowledge), knowledge.deal, knowledge.seat);
  const usual = decode(countingCard(now));
  const sure = sureWinners(knowledge);
  if (sure.length === 0) return usual;
  const surest = surestOf(knowledge, sure);
  return surest.includes(usual) ? usual : bestBy(surest, (card) => -strengthOf(card));
}

/** Guesses the hidden hands from how the others have played, and tries its cards out on them. */
const createExpert: CreateWhistPlayer = (place) =>
  playerWith(new Knowledge(place), (knowledge, random) => bestMove(planFor(knowledge), random));

function casual(habits: Habits): CreateWhistPlayer {
  return () => ({ choose: (view) => casualCard(view, habits) });
}

/** Each level knows more, remembers more or sees further than the one below. */
const WHIST_LEVELS: Record<Level, CreateWhistPlayer> = {
  level1: casual({}),
  level2: casual({ trumpsFreely: true }),
  level3: casual({ trumpsFreely: true, knowsItsPlace: true, choosesLeads: true }),
  level4: createSmart,
  level5: createExpert,
};

export const WHIST_LEVEL_RATINGS: LevelRatings = [800, 865, 949, 1016, 1092];

/** The built-in NPCs by type. A line here is all that files, flags and messages need. */
export const WHIST_NPCS = {
  random: createRandom,
  legal: createLegal as CreateWhistPlayer,
  smart: createSmart,
  expert: createExpert,
  ...WHIST_LEVELS,
} satisfies Record<string, CreateWhistPlayer>;
