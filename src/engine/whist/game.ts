import type { Game } from '../play/game.ts';
import { TRICK_GAME } from '../tricks/game.ts';
import { withPlayers } from '../tricks/settings.ts';
import { isRevoke } from '../tricks/trick.ts';
import type { WhistPlayerTypes } from './player.ts';
import { WHIST_NPCS } from './players/index.ts';
import { readWhistState, recordOf, unrecordedOf, type WhistRecordFields } from './record.ts';
import { judgeCard, playCard, startWhist, type WhistState } from './rules.ts';
import { eventsOf, rulesOf, viewOf } from './view.ts';

/** The types that make up Whist. */
export interface WhistTypes extends WhistPlayerTypes {
  state: WhistState;
  record: WhistRecordFields;
}

/** Whist for four, each for themselves. */
export const whist: Game<WhistTypes> & { readonly id: 'whist' } = {
  ...TRICK_GAME,
  id: 'whist',
  title: 'Whist',
  npcs: WHIST_NPCS,
  terms: ({ settings }) => `to ${settings.winningScore}`,
  judge: judgeCard,
  isRevoke: ({ hands, toPlay, trick }, card) => isRevoke(card, hands[toPlay], trick),
  enforceRules: (state) => ({ ...state, settings: { ...state.settings, enforceRules: true } }),
  play: playCard,
  pointsPerDeal: (state) => state.settings.nbStartCards,
  rewind: (state) => startWhist(state.settings, state.recordedDeals),
  deal: ({ settings }, seed) => startWhist({ ...settings, seed }),
  reseat: (state, players) => ({ ...state, settings: withPlayers(state.settings, players) }),
  record: recordOf,
  unrecorded: unrecordedOf,
  readState: readWhistState,
  rules: rulesOf,
  view: viewOf,
  events: eventsOf,
};
