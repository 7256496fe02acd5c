// What the package exports: the names that the manual shows, and the types that go with them.

export type { Random } from './engine/play/player.ts';
export { pick } from './engine/play/random.ts';
export { makeRecord, readRecord } from './engine/play/record.ts';
export { playGame } from './engine/play/session.ts';
export { bestInWorlds, playOut, type World } from './engine/play/world.ts';

export { PACK, RANKS, strengthOf, suitOf, SUITS } from './engine/tricks/card.ts';
export type { Card, Rank, Suit } from './engine/tricks/card.ts';
export type { Seat } from './engine/tricks/seat.ts';
export { beats, legalCards, winningPlay, type Play } from './engine/tricks/trick.ts';
export { sampleWorld, TrickWorld } from './engine/tricks/world.ts';

export { whist } from './engine/whist/game.ts';
export type {
  CreateWhistPlayer,
  WhistEvent,
  WhistRules,
  WhistView,
} from './engine/whist/player.ts';
export { WHIST_NPCS as whistPlayers } from './engine/whist/players/npcs.ts';
export { Knowledge } from './engine/whist/player.ts';
export { startWhist, type WhistState } from './engine/whist/rules.ts';
export { whistSettings } from './engine/whist/settings.ts';

export { partnershipWhist } from './engine/partnership/game.ts';
export type {
  CreatePartnershipPlayer,
  PartnershipEvent,
  PartnershipRules,
  PartnershipView,
} from './engine/partnership/player.ts';
export { PARTNERSHIP_NPCS as partnershipPlayers } from './engine/partnership/players/npcs.ts';
export { PartnershipKnowledge } from './engine/partnership/player.ts';
export { startPartnership, type PartnershipState } from './engine/partnership/rules.ts';
export { partnershipSettings } from './engine/partnership/settings.ts';
export { solveDeal } from './engine/tricks/solver/solve.ts';

export type { TrickMove } from './engine/tricks/moveText.ts';
export { OhHellWorld } from './engine/ohHell/bidding.ts';
export { ohHell } from './engine/ohHell/game.ts';
export type {
  CreateOhHellPlayer,
  OhHellEvent,
  OhHellRules,
  OhHellView,
} from './engine/ohHell/player.ts';
export { OhHellKnowledge } from './engine/ohHell/player.ts';
export { OH_HELL_NPCS as ohHellPlayers } from './engine/ohHell/players/npcs.ts';
export { startOhHell, type OhHellState } from './engine/ohHell/rules.ts';
export { ohHellSettings } from './engine/ohHell/settings.ts';

export { germanWhist } from './engine/german/game.ts';
export type {
  CreateGermanPlayer,
  GermanEvent,
  GermanRules,
  GermanView,
} from './engine/german/player.ts';
export { GermanKnowledge } from './engine/german/player.ts';
export { GERMAN_NPCS as germanPlayers } from './engine/german/players/npcs.ts';
export { startGerman, type GermanState } from './engine/german/rules.ts';
export { germanSettings } from './engine/german/settings.ts';
export { GermanWorld } from './engine/german/stock.ts';

export type { Board, Cell, Grid } from './engine/trios/board.ts';
export { TRIOS_DECK, TRIOS_GRIDS } from './engine/trios/bundled.ts';
export type { TriosCard } from './engine/trios/card.ts';
export { threeTrios } from './engine/trios/game.ts';
export type { CreateTriosPlayer, TriosEvent, TriosMove, TriosView } from './engine/trios/player.ts';
export { TRIOS_NPCS as triosPlayers } from './engine/trios/players/npcs.ts';
export { startTrios, type TriosState } from './engine/trios/rules.ts';
export type { Colour } from './engine/trios/seat.ts';
export { triosSettings } from './engine/trios/settings.ts';
export type { Variant } from './engine/trios/variants.ts';
export { flipsOfMove, TriosWorld } from './engine/trios/world.ts';
