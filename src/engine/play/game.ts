import type { Reading } from '../files/problem.ts';
import type { CreatePlayer, PlayerTypes } from './player.ts';

/** The settings that every game has. */
export interface Settings {
  readonly seed: string;
  /** Milliseconds that an NPC's move takes on screen. */
  readonly thinkingTime: number;
}

/** The types that make up one game. */
export interface GameTypes extends PlayerTypes {
  state: { readonly settings: Settings };
  /** The game's own fields in a record. */
  record: object;
}

/** Makes a player of a game. The player's types leave out the state. */
export type PlayerMaker<T extends GameTypes> = CreatePlayer<Pick<T, keyof PlayerTypes>>;

/** Who sits in a seat. */
export interface Occupant {
  readonly name: string;
  /** `human`, the type of an NPC, or a bot's path or command. */
  readonly type: string;
}

/** Seats that have one score. A side is named by its first. */
export type Side<T extends GameTypes> = readonly [T['seat'], ...T['seat'][]];

/** An answer that the rules accept as a move, or the reason why they do not. */
export type Ruling<Move> = { readonly move: Move } | { readonly refusal: string };

/** A game's rules as pure functions of an immutable state, which holds its own history. */
export interface Game<T extends GameTypes> {
  /** The game's name in files and records. */
  readonly id: string;
  readonly title: string;
  /** How the name of a record's file ends. */
  readonly recordExtension: string;
  /** What heads a column of each player's points in a deal, if not "Mean score". */
  readonly pointsHeading?: string;
  /** Set when everyone sees every hand. */
  readonly hasOpenHands?: true;
  readonly seats: readonly T['seat'][];
  /** The seats that win or lose together. Without it, everyone plays for themselves. */
  readonly sides?: readonly Side<T>[];
  readonly npcs: Readonly<Record<string, PlayerMaker<T>>>;

  occupant(state: T['state'], seat: T['seat']): Occupant;
  /** What is played for, in a few words. */
  terms(state: T['state']): string;
  /** Whether the settings fix any cards, whatever the seed. */
  fixesCards(state: T['state']): boolean;
  /** Whether the settings alone give a human help. */
  startsAssisted(state: T['state']): boolean;
  /** The seat whose turn it is, or null once the game is over. */
  seatToMove(state: T['state']): T['seat'] | null;
  /** Judges an untrusted answer from the seat to move. */
  judge(state: T['state'], answer: unknown): Ruling<T['move']>;
  /** Whether a move that `judge` accepted fails to follow suit, as the settings may let it. */
  isRevoke?(state: T['state'], move: T['move']): boolean;
  /** The same game with a revoke refused, whatever the settings said. */
  enforceRules?(state: T['state']): T['state'];
  /** Makes a move that `judge` accepted. */
  play(state: T['state'], move: T['move']): T['state'];
  score(state: T['state'], seat: T['seat']): number;
  /** The points that one deal shares out among the players. */
  pointsPerDeal(state: T['state']): number;
  /** A side's share of those points in all deals so far, where that is not its score. */
  pointsTaken?(state: T['state'], seat: T['seat']): number;
  /** The side that has won, by its first seat. */
  winner(state: T['state']): T['seat'] | 'draw' | null;

  /** Every move so far, in order. */
  moves(state: T['state']): readonly T['move'][];
  /** The same game with the same cards, before its first move. */
  rewind(state: T['state']): T['state'];
  /** A new game with the same settings but another seed. */
  deal(state: T['state'], seed: string): T['state'];
  /** The same game at the same move, with other types of player, by seat. */
  reseat(state: T['state'], players: readonly string[]): T['state'];
  /** The cards that a game starts with, as JSON that is the same for any game dealt alike. */
  firstCards?(state: T['state']): unknown;
  /** The same for the latest deal to be played, where the first cards do not decide it. */
  laterCards?(state: T['state']): unknown;
  record(state: T['state']): T['record'];
  /** Further fields for `readState`, which a record leaves out but playing on needs. */
  unrecorded?(state: T['state']): object | undefined;
  /** Replays the game's own fields of a record. `freshSeed` stands in for a missing seed. */
  readState(json: unknown, freshSeed: string): Reading<T['state']>;

  // What a player is given. Each call builds new objects, so that no two players share one.
  rules(state: T['state']): T['rules'];
  view(state: T['state'], seat: T['seat']): T['view'];
  /** What a seat hears of the step that led to a state, be it a move or the start. */
  events(state: T['state'], seat: T['seat']): T['event'][];
}

/** A state, with the game that understands it. */
export interface GameInPlay<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly state: T['state'];
}

/** Why a game ended early, and whose doing it was. */
export interface Stop<Seat> {
  readonly reason: string;
  readonly seat: Seat;
}

/** One playing of a game: its state, and what happened to it outside the rules. */
export interface Match<T extends GameTypes> {
  readonly state: T['state'];
  readonly stopped?: Stop<T['seat']>;
  /** True once a human has had help. */
  readonly assisted?: boolean;
}

/** A game's sides. A lone player is a side of one. */
export function sidesOf<T extends GameTypes>(game: Game<T>): readonly Side<T>[] {
  return game.sides ?? game.seats.map((seat) => [seat]);
}

/** The side on which a seat plays. */
export function sideOf<T extends GameTypes>(game: Game<T>, seat: T['seat']): Side<T> {
  return sidesOf(game).find((side) => side.includes(seat)) ?? [seat];
}

/** A side's name: "You", or "You and Expert 2". */
export function nameOfSide<T extends GameTypes>(
  { game, state }: GameInPlay<T>,
  seat: T['seat'],
): string {
  return sideOf(game, seat)
    .map((each) => game.occupant(state, each).name)
    .join(' and ');
}

/** The seats in which people sit. */
export function humanSeats<T extends GameTypes>(game: Game<T>, state: T['state']): T['seat'][] {
  return game.seats.filter((seat) => game.occupant(state, seat).type === 'human');
}

/** A match that is about to begin. */
export function startMatch<T extends GameTypes>(game: Game<T>, state: T['state']): Match<T> {
  return { state, assisted: game.startsAssisted(state) };
}
