import { keyName, readKeys, type Given } from '../files/keys.ts';
import { MAX_FILE_BYTES, refuseUnreadable } from '../files/limits.ts';
import { error, reading, refused, warning, type Problem, type Reading } from '../files/problem.ts';
import { readProperties, type Entry } from '../files/properties.ts';
import { counted } from '../words.ts';
import { WHIST_KEYS } from './keys.ts';
import { bySeat, SEATS } from './seat.ts';
import { DEFAULT_PLAYERS, whistSettings, type WhistSettings } from './settings.ts';

/** The settings as a file gives them: a null seed asks for a fresh one. */
export type WhistConfig = Omit<WhistSettings, 'seed'> & { readonly seed: string | null };

/** Whether a `.properties` text sets any key of Whist. */
export function hasWhistKeys(text: string): boolean {
  return readProperties(text).some(isWhistEntry);
}

function isWhistEntry({ key }: Entry): boolean {
  return keyName(WHIST_KEYS, key) !== undefined;
}

/** Reads a Whist file, with `flags` overriding it. */
export function readWhistConfig(text: string, flags: readonly Entry[] = []): Reading<WhistConfig> {
  const refusal = refuseUnreadable(text, MAX_FILE_BYTES);
  if (refusal) return refusal;
  const entries = readProperties(text);
  if (entries.length > 0 && !entries.some(isWhistEntry)) {
    return refused('This is not a game file: it has none of the keys, such as seed or player0.');
  }

  const { given, problems } = readKeys(WHIST_KEYS, [...entries, ...flags]);
  const settings = whistSettings({
    seed: '',
    players: bySeat((seat) => given[`player${seat}`]?.value ?? DEFAULT_PLAYERS[seat]),
    names: bySeat((seat) => given[`name${seat}`]?.value),
    nbStartCards: given.nbStartCards?.value ?? given.deal?.value.hands[0].length,
    winningScore: given.winningScore?.value,
    thinkingTime: given.thinkingTime?.value,
    enforceRules: given.enforceRules?.value,
    showHands: given.showHands?.value,
    trump: given.trump?.value,
    leader: given.leader?.value,
    deal: given.deal?.value.pbn,
  });
  const config = { ...settings, seed: given.seed?.value ?? null };
  return reading(config, [...problems, ...clashes(given, config)]);
}

/** Problems between keys that are each fine alone. */
function clashes(given: Given<typeof WHIST_KEYS>, config: WhistConfig): Problem[] {
  const problems: Problem[] = [];
  const dealt = given.deal?.value.hands[0].length;
  if (dealt !== undefined && dealt !== config.nbStartCards) {
    const message = `deal gives each player ${counted(dealt, 'card')}, but nbStartCards is ${config.nbStartCards}. They must agree.`;
    problems.push(error(message, given.deal?.line));
  }
  const careless = SEATS.find((seat) => config.players[seat] === 'random');
  if (config.enforceRules && careless !== undefined) {
    const message = `With enforceRules, the random player in seat ${careless} will soon stop the game by failing to follow suit. Use legal instead.`;
    problems.push(warning(message, given.enforceRules?.line));
  }
  return problems;
}
