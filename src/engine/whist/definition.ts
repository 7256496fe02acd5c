import { CLAIMS, type GameFileKind } from '../files/gameFileKind.ts';
import { keyName, type Given } from '../files/keys.ts';
import { error, warning, type Problem } from '../files/problem.ts';
import { completeSettings, keysOfSettings, settingsInKeys } from '../files/settings.ts';
import type { GameDefinition } from '../play/definition.ts';
import type { Card } from '../tricks/card.ts';
import type { Adviser, TrickHint } from '../tricks/hints.ts';
import { advisedBy, type TrickDecision } from '../tricks/review.ts';
import { seatingRoleOf, withPlainSeats } from '../tricks/seating.ts';
import { whist, type WhistTypes } from './game.ts';
import { Knowledge } from './player.ts';
import { WHIST_LEVEL_RATINGS } from './players/npcs.ts';
import { startWhist, type WhistState } from './rules.ts';
import { planFor } from './search/plan.ts';
import { faultInDeal, WHIST_SETTINGS, type WhistSettings } from './settings.ts';

const keys = keysOfSettings(WHIST_SETTINGS);

/** How Whist's files are known and read. */
export const WHIST_FILE: GameFileKind<WhistState> = {
  keys,
  claimOn(entry) {
    const seats = (seatingRoleOf(keys, entry) ?? 'foreign') !== 'foreign';
    return seats || keyName(keys, entry.key) !== undefined ? CLAIMS.fair : CLAIMS.none;
  },
  withOwnKeys: (written) => withPlainSeats(keys, written),
  deal(given, { freshSeed }) {
    const settings = completeSettings(
      WHIST_SETTINGS,
      settingsInKeys(WHIST_SETTINGS, given, freshSeed),
    );
    return { value: startWhist(settings), problems: clashes(given, settings) };
  },
};

/** Problems between keys that are each fine alone. */
function clashes(given: Given, settings: WhistSettings): Problem[] {
  const problems: Problem[] = [];
  const fault = faultInDeal(settings);
  if (fault !== undefined) problems.push(error(fault, given.deal?.line));
  const careless = settings.players.indexOf('random');
  if (settings.enforceRules && careless >= 0) {
    const message = `With enforceRules, the random player in seat ${careless} will soon stop the game by failing to follow suit. Use legal instead.`;
    problems.push({ ...warning(message, given.enforceRules?.line), fixes: ['false'] });
  }
  return problems;
}

/** `expert`, as it gives hints and reviews. */
export const whistAdviser: Adviser<WhistTypes, Knowledge> = {
  game: whist,
  newMemory: (place) => new Knowledge(place),
  planFor,
};

export const whistDefinition = {
  ...advisedBy(whistAdviser),
  game: whist,
  file: WHIST_FILE,
  seatCounts: [4],
  levelRatings: WHIST_LEVEL_RATINGS,
} satisfies GameDefinition<WhistTypes, TrickDecision<Card>, TrickHint>;
