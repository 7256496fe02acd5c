import type { Reading } from '../files/problem.ts';
import type { Schema } from '../files/values.ts';
import type { NotedMove, Player, PlayerTypes } from './player.ts';
import { isBot } from './playerTypes.ts';
import { historyOf, sideOf, type GameTypes, type Rules } from './rules.ts';

/**
 * Makes a player of a game. It is declared as a method, as all else in a `Game` is, because TypeScript
 * compares a method's parameters loosely. So any game passes for a plain `Game`, with its own types
 * erased and no cast, and a state must go only to the game that made it.
 */
export type PlayerMaker<T extends GameTypes = GameTypes> = {
  create(place: {
    seat: T['seat'];
    rules: T['rules'];
  }): Player<Pick<T, keyof PlayerTypes>, T['move'] | NotedMove<T['move']>>;
}['create'];

/** Who sits in a seat. */
export interface Occupant {
  readonly name: string;
  /** `human`, the type of an NPC, or a bot's path or command. */
  readonly type: string;
}

/** A game's rules, with its players, its settings and its records. */
export interface Game<T extends GameTypes = GameTypes> extends Rules<T> {
  /** The game's name in files and records. */
  readonly id: string;
  readonly title: string;
  readonly npcs: Readonly<Record<string, PlayerMaker<T>>>;
  occupant(state: T['state'], seat: T['seat']): Occupant;
  /** What the seat to move is asked for, where a bot that was written for a kindred game would not expect it. */
  unusualTurn?(state: T['state']): string | undefined;
  readonly setup: Setup<T>;
  readonly records: RecordFormat<T['state'], T['record']>;
  readonly points: Points<T>;
}

/** What a game's settings say, and how they are changed. */
export interface Setup<T extends GameTypes> {
  /** Set when everyone sees every hand. */
  readonly hasOpenHands?: true;
  /** What is played for, in a few words. */
  describe(state: T['state']): string;
  /** Whether the settings switch on a variant of the rules, in a game that has variants. */
  isVariant?(state: T['state']): boolean;
  /** Whether the settings fix any cards, whatever the seed. */
  fixesCards(state: T['state']): boolean;
  /** Whether the settings alone give a human help. */
  startsAssisted(state: T['state']): boolean;
  /** A new game with the same settings but another seed. */
  redeal(state: T['state'], seed: string): T['state'];
  /** The same game at the same move, with other types of player and perhaps names, by seat. */
  reseat(
    state: T['state'],
    players: readonly string[],
    names?: readonly (string | null)[],
  ): T['state'];
  /** The same game without the paths of any files that its settings name. */
  withoutPaths?(state: T['state']): T['state'];
  /** The same game with a revoke refused, in a game whose settings may let one pass. */
  enforceRules?(state: T['state']): T['state'];
}

/** How a game's own fields in a record are written and read. */
export interface RecordFormat<State, Fields> {
  /** How the name of a record's file ends. */
  readonly extension: string;
  /** The editor's JSON schema is made from this. */
  readonly schema: Schema<unknown>;
  write(state: State): Fields;
  /** Further fields for `read`, which a record leaves out but playing on needs. */
  unrecorded?(state: State): object | undefined;
  /** Plays a record's moves again. `freshSeed` stands in for a missing seed. */
  read(json: unknown, freshSeed: string): Reading<State>;
}

/** How an arena counts a player's points, besides its wins. */
export interface Points<T extends GameTypes> {
  /** What heads a column of each player's points in a deal. */
  readonly heading: string;
  /** The points that one deal shares out among the players. */
  perDeal(state: T['state']): number;
  /** A side's share of those points in all deals so far, where that is not its score. */
  taken?(state: T['state'], seat: T['seat']): number;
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

/** What bots said of their moves, by the move's number from 0. */
export type MoveNotes = Readonly<Record<number, string | undefined>>;

/** One playing of a game: its state, and what happened to it outside the rules. */
export interface Match<T extends GameTypes = GameTypes> {
  readonly state: T['state'];
  readonly stopped?: Stop<T['seat']>;
  /** True once a human has had help. */
  readonly assisted?: boolean;
  readonly notes?: MoveNotes;
}

/** A match after one more move. Its note, or its lack of one, replaces that of a move that was taken back. */
export function withMove<T extends GameTypes, Own extends Match<T>>(
  game: Game<T>,
  match: Own,
  state: T['state'],
  note: string | undefined,
): Own {
  if (note === undefined && !match.notes) return { ...match, state };
  return { ...match, state, notes: { ...match.notes, [game.moves(state).length - 1]: note } };
}

/** A match that is about to begin. */
export function startMatch<T extends GameTypes>(game: Game<T>, state: T['state']): Match<T> {
  return { state, assisted: game.setup.startsAssisted(state) };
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

/** The types of player, by seat. */
export function playersOf<T extends GameTypes>(game: Game<T>, state: T['state']): string[] {
  return game.seats(state).map((seat) => game.occupant(state, seat).type);
}

/** The seats in which people sit. */
export function humanSeats<T extends GameTypes>(game: Game<T>, state: T['state']): T['seat'][] {
  return game.seats(state).filter((seat) => game.occupant(state, seat).type === 'human');
}

/** The types of player by seat, with `expert` for any that is neither a human nor built in. */
export function withoutBots<T extends GameTypes>(game: Game<T>, state: T['state']): string[] {
  return playersOf(game, state).map((type) =>
    type === 'human' || Object.hasOwn(game.npcs, type) ? type : 'expert',
  );
}

/** A wish to take back a move, which is granted once every human has agreed. */
export interface UndoRequest<T extends GameTypes = GameTypes> {
  /** The state to go back to. */
  readonly to: T['state'];
  /** The humans who have yet to agree. */
  readonly waitingFor: readonly T['seat'][];
}

/** The request of some humans at one screen to take back their last move, if they have made one. */
export function undoRequestOf<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  seats: readonly T['seat'][],
): UndoRequest<T> | undefined {
  const to = historyOf(game, state)
    .slice(0, -1)
    .findLast((earlier) => seats.some((seat) => seat === game.seatToMove(earlier)));
  // Where humans share a screen, there is no telling which of them asked, so each must say so.
  const waitingFor = humanSeats(game, state).filter(
    (seat) => seats.length > 1 || !seats.includes(seat),
  );
  return to && { to, waitingFor };
}

/** The game with nothing of its bots' paths and commands, which are the host's own affair. */
export function withBotsUnnamed<T extends GameTypes>({ game, state }: GameInPlay<T>): T['state'] {
  return game.setup.reseat(
    state,
    playersOf(game, state).map((type) => (isBot(type) ? 'bot' : type)),
  );
}
