// What the package exports. Programs rely on every name here: add to it, but change nothing.

export type { Game, GameId, Match, Occupant, Ruling, Stop } from './engine/game.ts';
export type { Problem, Reading } from './engine/files/problem.ts';
export type { CreatePlayer, Player, Random } from './engine/player.ts';
export { makeRecord, readRecord, type GameRecord } from './engine/record.ts';
export { playGame, type Session } from './engine/session.ts';

export {
  PACK,
  RANKS,
  strengthOf,
  suitOf,
  SUITS,
  type Card,
  type Rank,
  type Suit,
} from './engine/whist/card.ts';
export { whist, type WhistTypes } from './engine/whist/game.ts';
export type {
  CreateWhistPlayer,
  WhistEvent,
  WhistPlayer,
  WhistRules,
  WhistView,
} from './engine/whist/player.ts';
export { WHIST_NPCS as whistPlayers } from './engine/whist/players/index.ts';
export { Knowledge } from './engine/whist/players/knowledge.ts';
export { startWhist, type WhistState } from './engine/whist/rules.ts';
export type { Seat } from './engine/whist/seat.ts';
export { whistSettings, type WhistSettings } from './engine/whist/settings.ts';
export { beats, legalCards, winningPlay, type Play } from './engine/whist/trick.ts';

export type { Board, Cell, Grid } from './engine/trios/board.ts';
export type { TriosCard } from './engine/trios/card.ts';
export { threeTrios, type TriosTypes } from './engine/trios/game.ts';
export { flipsOfMove } from './engine/trios/moves.ts';
export type {
  CreateTriosPlayer,
  TriosEvent,
  TriosMove,
  TriosPlayer,
  TriosView,
} from './engine/trios/player.ts';
export { TRIOS_NPCS as triosPlayers } from './engine/trios/players/index.ts';
export { startTrios, type TriosState } from './engine/trios/rules.ts';
export type { Colour } from './engine/trios/seat.ts';
export { triosSettings, type TriosSettings } from './engine/trios/settings.ts';
export type { Variant } from './engine/trios/variants.ts';
