import type { Game, Setup } from '../play/game.ts';
import type { GameTypes } from '../play/rules.ts';
import { sorted } from './card.ts';
import type { TrickMove } from './moveText.ts';
import type { DealEvent, ResultEvent, TrickEvent, TrickView } from './player.ts';
import { judgeCard, playableCards } from './rules.ts';
import { seatsOf, type BySeat, type Seat } from './seat.ts';
import { withPlayers } from './settings.ts';
import {
  afterLastMove,
  dealsSoFar,
  type Hands,
  type Step,
  type TrickDeal,
  type TrickState,
} from './state.ts';
import { legalCards } from './trick.ts';

/** The types that make up any trick game. */
export interface TrickTypes extends GameTypes {
  seat: Seat;
  move: TrickMove;
  state: TrickState;
}

/** The members of `Game` that are the same in most trick games. */
export const TRICK_GAME = {
  seats: ({ hands }) => seatsOf(hands.length),
  occupant: ({ settings }, seat) => ({ name: settings.names[seat], type: settings.players[seat] }),
  seatToMove: (state) => (state.winner === null ? state.toPlay : null),
  legalMoves: (state) => (state.winner === null ? playableCards(state) : []),
  judge: (state, answer) => judgeCard(state, answer),
  score: (state, seat) => state.scores[seat],
  winner: (state) => state.winner,
  moves: (state) => dealsSoFar(state).flatMap((deal) => deal.plays),
} satisfies Partial<Game<TrickTypes>>;

/** The same of `Setup`. */
export const TRICK_SETUP = {
  fixesCards: ({ settings }) => typeof settings.deal === 'string',
  startsAssisted: ({ settings: { showHands, players } }) =>
    showHands && players.includes('human') && players.some((type) => type !== 'human'),
  reseat: <State extends TrickState>(
    state: State,
    players: readonly string[],
    names?: readonly (string | null)[],
  ): State => ({
    ...state,
    settings: withPlayers(state.settings, players, names),
  }),
} satisfies Partial<Setup<TrickTypes>>;

/** The hands of a game's first deal, in one order however a record lists them. */
export function firstHandsOf({ pastDeals, deal }: TrickState): Hands {
  return (pastDeals[0] ?? deal).hands.map(sorted);
}

const TRICK_IN_VIEW_MS = 600;
/** The next deal replaces the whole table, so there is more to take in before it. */
const LAST_TRICK_IN_VIEW_MS = 2000;

/** Milliseconds for which the last card stays in view before play goes on, at normal speed. */
export function lingerTime({ step }: TrickState): number {
  if (!step.trick) return 0;
  return step.startsDeal ? LAST_TRICK_IN_VIEW_MS : TRICK_IN_VIEW_MS;
}

// All that a player learns passes through a game's view and events. They are built field by field from copies,
// so that nothing hidden comes along and nothing that a player changes is seen by anyone else.

/** What a seat can see in any trick game. */
export function trickViewOf<Deal extends TrickDeal>(
  state: TrickState<Deal>,
  seat: Seat,
): TrickView<Deal['trump']> {
  const hand = state.hands[seat];
  return {
    hand: [...hand],
    legal: legalCards(hand, state.trick),
    trump: state.deal.trump,
    trick: state.trick.map((play) => ({ seat: play.seat, card: play.card })),
    scores: state.scores.slice(),
  };
}

/** What everyone hears of a step's card, and of the trick that it finished. */
export function cardEventsOf(
  { play, trick }: Step<unknown>,
  scores: TrickState['scores'],
): TrickEvent[] {
  if (!play) return [];
  const played: TrickEvent = { type: 'play', seat: play.seat, card: play.card };
  return trick
    ? [played, { type: 'trick', winner: trick.winner, scores: scores.slice() }]
    : [played];
}

/** What everyone hears if a step ended a deal, of which `resultOf` tells, and perhaps the game. */
export function resultEventsOf<State extends TrickState>(
  state: State,
  resultOf: (ended: State) => { tricks: BySeat<number>; points: BySeat<number> },
): ResultEvent[] {
  const { step, winner, scores } = state;
  if (!step.beforeNewDeal && winner === null) return [];
  const score = {
    type: 'score' as const,
    ...resultOf(afterLastMove(state)),
    scores: scores.slice(),
  };
  return winner === null ? [score] : [score, { type: 'end', winner, scores: scores.slice() }];
}

/** What a seat hears of a new deal, in a game with a dealer. */
export function dealEventOf<Deal extends TrickDeal & { readonly dealer: Seat }>(
  { hands, deal: { trump, leader, dealer } }: TrickState<Deal>,
  seat: Seat,
): DealEvent<Deal['trump']> & { dealer: Seat } {
  return { type: 'deal', hand: [...hands[seat]], trump, leader, dealer };
}
