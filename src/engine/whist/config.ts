import { readKeys, type Given } from '../files/keys.ts';
import { error, reading, warning, type Problem, type Reading } from '../files/problem.ts';
import type { Entry } from '../files/properties.ts';
import { WHIST_KEYS } from './keys.ts';
import { bySeat, SEATS } from './seat.ts';
import { DEFAULT_PLAYERS, faultInDeal, withDefaults, type WhistSettings } from './settings.ts';

/** Reads the entries of a Whist file. */
export function readWhistSettings(
  entries: readonly Entry[],
  freshSeed: string,
): Reading<WhistSettings> {
  const { given, problems } = readKeys(WHIST_KEYS, entries);
  const settings = withDefaults({
    seed: given.seed?.value ?? freshSeed,
    players: bySeat((seat) => given[`player${seat}`]?.value ?? DEFAULT_PLAYERS[seat]),
    names: bySeat((seat) => given[`name${seat}`]?.value),
    nbStartCards: given.nbStartCards?.value,
    winningScore: given.winningScore?.value,
    thinkingTime: given.thinkingTime?.value,
    enforceRules: given.enforceRules?.value,
    showHands: given.showHands?.value,
    trump: given.trump?.value,
    leader: given.leader?.value,
    deal: given.deal?.value,
  });
  return reading(settings, [...problems, ...clashes(given, settings)]);
}

/** Problems between keys that are each fine alone. */
function clashes(given: Given<typeof WHIST_KEYS>, settings: WhistSettings): Problem[] {
  const problems: Problem[] = [];
  const fault = faultInDeal(settings);
  if (fault !== undefined) problems.push(error(fault, given.deal?.line));
  const careless = SEATS.find((seat) => settings.players[seat] === 'random');
  if (settings.enforceRules && careless !== undefined) {
    const message = `With enforceRules, the random player in seat ${careless} will soon stop the game by failing to follow suit. Use legal instead.`;
    problems.push({ ...warning(message, given.enforceRules?.line), fixes: ['false'] });
  }
  return problems;
}
