import type { GameFileKind } from '../files/gameFileKind.ts';
import { completeSettings, keysOfSettings, settingsInKeys } from '../files/settings.ts';
import type { GameDefinition } from '../play/definition.ts';
import type { Card } from '../tricks/card.ts';
import type { Adviser, TrickHint } from '../tricks/hints.ts';
import { advisedBy, type TrickDecision } from '../tricks/review.ts';
import { withPlainSeats } from '../tricks/seating.ts';
import { germanWhist, type GermanTypes } from './game.ts';
import { GERMAN_HINDSIGHT, GERMAN_PUZZLES } from './endings.ts';
import { GermanKnowledge } from './player.ts';
import { GERMAN_LEVEL_RATINGS } from './players/npcs.ts';
import { planFor } from './players/plan.ts';
import { purposeOf, reasonFor } from './reasons/find.ts';
import { explainMistake, sayPurpose } from './reasons/wording.ts';
import { startGerman, type GermanState } from './rules.ts';
import { GERMAN_SETTINGS, TABLE_OF_TWO } from './settings.ts';

const keys = keysOfSettings(GERMAN_SETTINGS);

/** How German Whist's files are read. A file must name this game. */
const GERMAN_FILE: GameFileKind<GermanState> = {
  otherNames: ['german'],
  keys,
  adviceOnKeys: {
    leader: 'Write dealer instead: the other player leads.',
    nbStartCards: 'Remove it: both hands have 13 cards here.',
    winningScore: 'Write deals instead, such as deals=3: most points wins.',
    trump: "Remove it: the stock's top card makes trumps.",
    enforceRules: 'Remove it: both must follow suit here.',
  },
  withOwnKeys: (written) => withPlainSeats(keys, written, TABLE_OF_TWO),
  deal: (given, { freshSeed }) => ({
    value: startGerman(
      completeSettings(GERMAN_SETTINGS, settingsInKeys(GERMAN_SETTINGS, given, freshSeed)),
    ),
    problems: [],
  }),
};

/** `expert`, as it gives hints and reviews. */
export const germanAdviser: Adviser<GermanTypes, GermanKnowledge> = {
  game: germanWhist,
  newMemory: (place) => new GermanKnowledge(place),
  planFor,
  purposeOf: (memory, card) => sayPurpose(purposeOf(memory, card), card),
  explain: (memory, better, worse) => explainMistake(reasonFor(memory, better, worse)),
};

export const germanDefinition = {
  ...advisedBy(germanAdviser),
  game: germanWhist,
  file: GERMAN_FILE,
  seatCounts: [2],
  levelRatings: GERMAN_LEVEL_RATINGS,
  hindsight: GERMAN_HINDSIGHT,
  puzzles: GERMAN_PUZZLES,
} satisfies GameDefinition<GermanTypes, TrickDecision<Card>, TrickHint>;
