import { DEFAULT_THINKING_TIME } from '../files/keys.ts';
import { isBot, type Settings } from '../game.ts';
import { capitalised } from '../words.ts';
import type { Suit } from './card.ts';
import { bySeat, type BySeat, type Seat } from './seat.ts';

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

/** Fills in the settings that were left out. */
export function whistSettings(given: SomeWhistSettings): WhistSettings {
  const players = given.players ?? DEFAULT_PLAYERS;
  return {
    seed: given.seed,
    nbStartCards: given.nbStartCards ?? MAX_START_CARDS,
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
  return whistSettings({
    ...settings,
    players,
    names: bySeat((seat) => (keepsName(seat) ? names[seat] : undefined)),
    showHands:
      players.includes('human') === before.includes('human') ? settings.showHands : undefined,
  });
}

function defaultName(players: BySeat<string>, seat: Seat): string {
  const type = players[seat];
  const isOnlyOne = players.indexOf(type) === players.lastIndexOf(type);
  const name = capitalised(isBot(type) ? type.replace(/^.*[\\/]|\.\w+$/g, '') : type);
  if (!isOnlyOne) return `${name} ${seat}`;
  return type === 'human' ? 'You' : name;
}
