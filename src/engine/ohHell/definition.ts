import type { GameFileKind } from '../files/gameFileKind.ts';
import { errorAt, type Given } from '../files/keys.ts';
import { completeSettings, keysOfSettings, settingsInKeys } from '../files/settings.ts';
import type { GameDefinition } from '../play/definition.ts';
import type { Adviser, TrickHint } from '../tricks/hints.ts';
import { advisedBy, type TrickDecision } from '../tricks/review.ts';
import { seatsOf } from '../tricks/seat.ts';
import { withPlainSeats } from '../tricks/seating.ts';
import { ohHell, type OhHellTypes } from './game.ts';
import { OhHellKnowledge } from './player.ts';
import { OH_HELL_LEVEL_RATINGS } from './players/npcs.ts';
import { explainMove, sayPurpose } from './reasons/wording.ts';
import { startOhHell, type OhHellState } from './rules.ts';
import { planFor } from './search/plan.ts';
import { clashesIn, OH_HELL_SETTINGS, OH_HELL_TABLE } from './settings.ts';

const keys = keysOfSettings(OH_HELL_SETTINGS);
const SET_THE_DEALS =
  'Write handSizes instead, such as handSizes=7..1: it sets the deals and their cards.';

/** How Oh Hell's files are read. A file must name this game. */
const OH_HELL_FILE: GameFileKind<OhHellState> = {
  otherNames: ['oh hell!', 'contract whist', 'nomination whist'],
  keys,
  adviceOnKeys: {
    leader: 'Write dealer instead: the seat after the dealer bids first, and leads.',
    nbStartCards: SET_THE_DEALS,
    winningScore: SET_THE_DEALS,
    deals: SET_THE_DEALS,
    enforceRules: 'Remove it: everyone must follow suit here.',
  },
  withOwnKeys: (written) => withPlainSeats(keys, written, OH_HELL_TABLE),
  deal(given, { freshSeed }) {
    const settings = completeSettings(
      OH_HELL_SETTINGS,
      settingsInKeys(OH_HELL_SETTINGS, given, freshSeed),
    );
    const clashes = { ...clashesIn(settings), ...seatsBeyond(given, settings.players.length) };
    const problems = Object.entries(clashes).map(([key, fault]) => errorAt(given[key], fault));
    return { value: problems.length === 0 ? startOhHell(settings) : undefined, problems };
  },
};

/** The keys that seat more players than `nbPlayers` allows. A flag may leave out some of a file's. */
function seatsBeyond(given: Given, count: number): Record<string, string> {
  const beyond = seatsOf(OH_HELL_TABLE.most)
    .slice(count)
    .filter((seat) => {
      const key = given[`player${seat}`];
      return key && (key.flag !== undefined || given.nbPlayers?.flag === undefined);
    });
  return Object.fromEntries(
    beyond.map((seat) => [
      `player${seat}`,
      `nbPlayers is ${count}, so there is no seat ${seat}: seats count from 0. Write nbPlayers=${seat + 1}, or seat fewer.`,
    ]),
  );
}

/** `expert`, as it gives hints and reviews. */
export const ohHellAdviser: Adviser<OhHellTypes, OhHellKnowledge> = {
  game: ohHell,
  newMemory: (place) => new OhHellKnowledge(place),
  planFor,
  purposeOf: sayPurpose,
  explain: explainMove,
  smallestMistake: 0.5,
};

export const ohHellDefinition = {
  ...advisedBy(ohHellAdviser),
  game: ohHell,
  file: OH_HELL_FILE,
  seatCounts: [4, 3, 5, 6, 7],
  levelRatings: OH_HELL_LEVEL_RATINGS,
} satisfies GameDefinition<OhHellTypes, TrickDecision, TrickHint>;
