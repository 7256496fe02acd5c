/** Gives a number in [0, 1). */
export type Random = () => number;

/** The types that a game and its players exchange. */
export interface PlayerTypes {
  seat: number | string;
  rules: unknown;
  view: unknown;
  event: unknown;
  move: unknown;
}

/** Whoever sits in a seat: a human, a built-in NPC or a user's bot. */
export interface Player<T extends PlayerTypes> {
  /** Hears each event in order, the seat's own plays included. A player learns only here. */
  observe?(event: T['event']): void;
  /** Picks a move; `random` is a stream of this move's own. */
  choose(view: T['view'], random: Random): T['move'] | PromiseLike<T['move']>;
}

/** Makes a player with an empty memory, for one seat of one game. */
export type CreatePlayer<T extends PlayerTypes> = (place: {
  seat: T['seat'];
  rules: T['rules'];
}) => Player<T>;

/** All that has happened to a player in another thread or process since it was last called, and perhaps a move to choose. */
export interface PlayerCall {
  /** Present on the first call of a game: the player is to be made anew. */
  readonly place?: { readonly seat: PlayerTypes['seat']; readonly rules: unknown };
  readonly events: readonly unknown[];
  readonly turn?: { readonly view: unknown; readonly randomKey: number };
}
