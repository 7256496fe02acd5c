import type { Game } from '../play/game.ts';
import {
  cardEventsOf,
  dealEventOf,
  resultEventsOf,
  TRICK_GAME,
  TRICK_SETUP,
  trickViewOf,
} from '../tricks/game.ts';
import { tricksWon } from '../tricks/rules.ts';
import type { Seat } from '../tricks/seat.ts';
import { dealsSoFar } from '../tricks/state.ts';
import { counted } from '../words.ts';
import { bidsBySeat, isBidding, OH_HELL_DEAL, resultOfDeal } from './bidding.ts';
import type { OhHellEvent, OhHellPlayerTypes, OhHellView } from './player.ts';
import { OH_HELL_NPCS } from './players/npcs.ts';
import { OH_HELL_RECORDS, type OhHellRecordFields } from './record.ts';
import { playMove, startOhHell, type OhHellState } from './rules.ts';

/** The types that make up Oh Hell. */
export interface OhHellTypes extends OhHellPlayerTypes {
  state: OhHellState;
  record: OhHellRecordFields;
}

/** Three to seven players, who each try to take exactly the tricks that they bid. */
export const ohHell: Game<OhHellTypes> & { readonly id: 'oh-hell' } = {
  ...TRICK_GAME,
  id: 'oh-hell',
  title: 'Oh Hell',
  npcs: OH_HELL_NPCS,
  legalMoves: OH_HELL_DEAL.legalMoves,
  judge: OH_HELL_DEAL.judge,
  play: playMove,
  moves: (state) => dealsSoFar(state).flatMap(({ bids, plays }) => [...bids, ...plays]),
  rewind: (state) => startOhHell(state.settings, state.recordedDeals),
  rules: ({ settings: { players, handSizes, hook, scoring } }) => ({
    game: 'oh-hell',
    players: players.length,
    handSizes: [...handSizes],
    hook,
    scoring,
  }),
  unusualTurn: (state) =>
    isBidding(state) ? 'when it had to bid one of the numbers in view.legal' : undefined,
  view: viewOf,
  events: eventsOf,
  setup: {
    ...TRICK_SETUP,
    describe: ({ settings }) =>
      `${counted(settings.handSizes.length, 'deal')} for ${settings.players.length}`,
    redeal: ({ settings }, seed) => startOhHell({ ...settings, seed }),
  },
  records: OH_HELL_RECORDS,
  points: {
    heading: 'Tricks a deal',
    perDeal: ({ settings: { handSizes } }) =>
      handSizes.reduce((sum, size) => sum + size) / handSizes.length,
    taken: (state, seat) =>
      tricksWon(
        dealsSoFar(state).flatMap(({ tricks }) => tricks),
        state.hands.length,
      )[seat],
  },
};

function viewOf(state: OhHellState, seat: Seat): OhHellView {
  const { deal, hands } = state;
  return {
    ...trickViewOf(state, seat),
    legal: OH_HELL_DEAL.legalMoves({ ...state, toPlay: seat }),
    bids: bidsBySeat(deal, hands),
    tricks: tricksWon(deal.tricks, hands.length),
  };
}

/** What a seat hears of the step that led to a state. */
function eventsOf(state: OhHellState, seat: Seat): OhHellEvent[] {
  const { step, scores, deal } = state;
  if (step.bid) return [{ type: 'bid', ...step.bid }];
  const results = resultEventsOf(state, resultOfDeal);
  const [scored] = results;
  // A deal's last trick is told before the deal is scored.
  const unscored =
    scored?.type === 'score' ? scores.map((score, each) => score - scored.points[each]) : scores;
  return [
    ...cardEventsOf(step, unscored),
    ...results,
    ...(step.startsDeal
      ? [{ ...dealEventOf(state, seat), turnUp: deal.turnUp, scores: scores.slice() }]
      : []),
  ];
}
