import * as v from 'valibot';
import { DEFAULT_THINKING_TIME } from '../files/keys.ts';
import { isBot, type Settings } from '../game.ts';
import { integerSchema, readShape } from '../schemas.ts';
import { capitalised, counted } from '../words.ts';
import { SUITS, type Suit } from './card.ts';
import { parsePbn } from './pbn.ts';
import { bySeat, SEATS, type BySeat, type Seat } from './seat.ts';

export const MAX_START_CARDS = 13;
export const MAX_WINNING_SCORE = 1000;
export const DEFAULT_WINNING_SCORE = 20;
export const DEFAULT_PLAYERS: BySeat<string> = ['human', 'random', 'random', 'random'];

/** Everything that a Whist file decides. */
export interface WhistSettings extends Settings {
  readonly players: BySeat<string>;
  readonly names: BySeat<string>;
  readonly nbStartCards: number;
  readonly winningScore: number;
  readonly enforceRules: boolean;
  readonly showHands: boolean;
  readonly trump: Suit | 'random';
  readonly leader: Seat | 'random';
  /** The first deal's hands in PBN notation, or null to shuffle. */
  readonly deal: string | null;
}

/** Settings with any of them left out. */
export type SomeWhistSettings = Partial<Omit<WhistSettings, 'names'>> & {
  readonly seed: string;
  readonly names?: BySeat<string | undefined>;
};

// A program may go beyond a file's limits. Only what the rules cannot play with is refused.
const playableSchema = v.object({
  players: v.nullish(v.pipe(v.array(v.string()), v.length(4, 'it must list four players'))),
  nbStartCards: v.nullish(integerSchema(1, MAX_START_CARDS)),
  trump: v.nullish(v.picklist([...SUITS, 'random'], 'it must be "S", "H", "D", "C" or "random"')),
  leader: v.nullish(v.picklist([...SEATS, 'random'], 'it must be 0, 1, 2, 3 or "random"')),
  deal: v.nullish(v.string('it must be four hands in PBN notation')),
});

/** Fills in the settings that were left out. Throws a `RangeError` if they cannot be played. */
export function whistSettings(given: SomeWhistSettings): WhistSettings {
  const fault = readShape(playableSchema, given).problems[0]?.message ?? faultInDeal(given);
  if (fault !== undefined) throw new RangeError(fault);
  return withDefaults(given);
}

/** Why the `deal` setting cannot be played, if it cannot. */
export function faultInDeal({ deal, nbStartCards }: SomeWhistSettings): string | undefined {
  if (typeof deal !== 'string') return undefined;
  const result = parsePbn(deal);
  if ('fault' in result) return `The deal setting is wrong. ${result.fault}`;
  const dealt = result.hands[0].length;
  if (dealt === (nbStartCards ?? dealt)) return undefined;
  return `deal gives each player ${counted(dealt, 'card')}, but nbStartCards is ${nbStartCards}. They must agree.`;
}

/** As `whistSettings`, for a reader that reports the faults itself. */
export function withDefaults(given: SomeWhistSettings): WhistSettings {
  const players = given.players ?? DEFAULT_PLAYERS;
  return {
    seed: given.seed,
    nbStartCards: given.nbStartCards ?? sizeOf(given.deal) ?? MAX_START_CARDS,
    winningScore: given.winningScore ?? DEFAULT_WINNING_SCORE,
    thinkingTime: given.thinkingTime ?? DEFAULT_THINKING_TIME,
    enforceRules: given.enforceRules ?? false,
    players,
    names: bySeat((seat) => given.names?.[seat] || defaultName(players, seat)),
    showHands: given.showHands ?? !players.includes('human'),
    trump: given.trump ?? 'random',
    leader: given.leader ?? 'random',
    deal: given.deal ?? null,
  };
}

/** The settings with other players in the seats. A chosen name stays only with its own player. */
export function withPlayers(settings: WhistSettings, types: readonly string[]): WhistSettings {
  const { names, players: before } = settings;
  const players = bySeat((seat) => types[seat] ?? before[seat]);
  const keepsName = (seat: Seat): boolean =>
    players[seat] === before[seat] && names[seat] !== defaultName(before, seat);
  return withDefaults({
    ...settings,
    players,
    names: bySeat((seat) => (keepsName(seat) ? names[seat] : undefined)),
    showHands:
      players.includes('human') === before.includes('human') ? settings.showHands : undefined,
  });
}

function sizeOf(deal?: string | null): number | undefined {
  const result = parsePbn(deal ?? '');
  return 'hands' in result ? result.hands[0].length : undefined;
}

function defaultName(players: BySeat<string>, seat: Seat): string {
  const type = players[seat];
  const nameOf = (each: string): string =>
    capitalised(isBot(each) ? each.replace(/^.*[\\/]|\.\w+$/g, '') : each);
  const name = nameOf(type);
  const isOnlyOne = players.filter((each) => nameOf(each) === name).length === 1;
  if (!isOnlyOne) return `${name} ${seat}`;
  return type === 'human' ? 'You' : name;
}
