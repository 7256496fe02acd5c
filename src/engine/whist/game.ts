import type { Game } from '../game.ts';
import { sorted } from './card.ts';
import type { WhistPlayerTypes } from './player.ts';
import { WHIST_NPCS } from './players/index.ts';
import { laterDealsOf, readWhistState, recordOf, type WhistRecordFields } from './record.ts';
import { dealsSoFar, judgeCard, playCard, startWhist, type WhistState } from './rules.ts';
import { SEATS } from './seat.ts';
import { withPlayers } from './settings.ts';
import { isRevoke } from './trick.ts';
import { eventsOf, rulesOf, viewOf } from './view.ts';

/** The types that make up Whist. */
export interface WhistTypes extends WhistPlayerTypes {
  state: WhistState;
  record: WhistRecordFields;
}

/** Whist for four, each for themselves. */
export const whist: Game<WhistTypes> = {
  id: 'whist',
  title: 'Whist',
  recordExtension: '.whist.json',
  pointsHeading: 'Tricks a deal',
  seats: SEATS,
  npcs: WHIST_NPCS,
  occupant: ({ settings }, seat) => ({ name: settings.names[seat], type: settings.players[seat] }),
  terms: ({ settings }) => `to ${settings.winningScore}`,
  fixesCards: ({ settings }) => settings.deal !== null,
  startsAssisted: ({ settings: { showHands, players } }) =>
    showHands && players.includes('human') && players.some((type) => type !== 'human'),
  seatToMove: (state) => (state.winner === null ? state.toPlay : null),
  judge: judgeCard,
  isRevoke: ({ hands, toPlay, trick }, card) => isRevoke(card, hands[toPlay], trick),
  play: playCard,
  score: (state, seat) => state.scores[seat],
  pointsPerDeal: (state) => state.settings.nbStartCards,
  winner: (state) => state.winner,
  moves: (state) => dealsSoFar(state).flatMap((deal) => deal.plays),
  rewind: (state) => startWhist(state.settings, state.recordedDeals),
  deal: ({ settings }, seed) => startWhist({ ...settings, seed }),
  reseat: (state, players) => ({ ...state, settings: withPlayers(state.settings, players) }),
  firstCards: ({ pastDeals, deal }) => (pastDeals[0] ?? deal).hands.map(sorted),
  record: recordOf,
  unrecorded: laterDealsOf,
  readState: readWhistState,
  rules: rulesOf,
  view: viewOf,
  events: eventsOf,
};
