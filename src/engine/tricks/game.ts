import type { Game, GameTypes } from '../play/game.ts';
import { sorted, type Card } from './card.ts';
import { SEATS, type Seat } from './seat.ts';
import { dealsSoFar, type TrickState } from './state.ts';

/** The types that make up any trick game. */
export interface TrickTypes extends GameTypes {
  seat: Seat;
  move: Card;
  state: TrickState;
}

/** The members of `Game` that are the same in every trick game. */
export const TRICK_GAME = {
  recordExtension: '.whist.json',
  pointsHeading: 'Tricks a deal',
  seats: SEATS,
  occupant: ({ settings }, seat) => ({ name: settings.names[seat], type: settings.players[seat] }),
  fixesCards: ({ settings }) => settings.deal !== null,
  startsAssisted: ({ settings: { showHands, players } }) =>
    showHands && players.includes('human') && players.some((type) => type !== 'human'),
  seatToMove: (state) => (state.winner === null ? state.toPlay : null),
  score: (state, seat) => state.scores[seat],
  winner: (state) => state.winner,
  moves: (state) => dealsSoFar(state).flatMap((deal) => deal.plays),
  firstCards: ({ pastDeals, deal }) => (pastDeals[0] ?? deal).hands.map(sorted),
} satisfies Partial<Game<TrickTypes>>;
