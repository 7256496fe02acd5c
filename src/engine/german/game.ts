import type { Game } from '../play/game.ts';
import type { Card } from '../tricks/card.ts';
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
import { counted } from '../words.ts';
import type { GermanEvent, GermanPlayerTypes } from './player.ts';
import { GERMAN_NPCS } from './players/npcs.ts';
import { GERMAN_RECORDS, type GermanRecordFields } from './record.ts';
import { playCard, startGerman, type GermanState } from './rules.ts';
import { cardDrawn, HAND_SIZE, scoringTricks, stockLeft } from './stock.ts';

/** The types that make up German Whist. */
export interface GermanTypes extends GermanPlayerTypes {
  state: GermanState;
  record: GermanRecordFields;
}

/** Whist for two, who first play for the cards of a stock and then for points. */
export const germanWhist: Game<GermanTypes> & { readonly id: 'german-whist' } = {
  ...TRICK_GAME,
  id: 'german-whist',
  title: 'German Whist',
  npcs: GERMAN_NPCS,
  play: playCard,
  rewind: (state) => startGerman(state.settings, state.recordedDeals),
  rules: ({ settings: { deals, allTricks } }) => ({ game: 'german-whist', deals, allTricks }),
  view(state, seat) {
    const stock = stockLeft(state.deal);
    return { ...trickViewOf(state, seat), prize: stock[0] ?? null, stock: stock.length };
  },
  events: eventsOf,
  setup: {
    ...TRICK_SETUP,
    describe: ({ settings }) =>
      `${counted(settings.deals, 'deal')}${settings.allTricks ? ', all tricks scoring' : ''}`,
    redeal: ({ settings }, seed) => startGerman({ ...settings, seed }),
  },
  records: GERMAN_RECORDS,
  points: {
    heading: 'Tricks a deal',
    perDeal: ({ settings }) => (settings.allTricks ? 2 : 1) * HAND_SIZE,
  },
};

/** What a seat hears of the step that led to a state. */
function eventsOf(state: GermanState, seat: Seat): GermanEvent[] {
  const { step, scores, deal } = state;
  const events: GermanEvent[] = [
    ...cardEventsOf(step, scores),
    ...resultEventsOf(state, (ended) => ({
      tricks: tricksWon(ended.deal.tricks, 2),
      points: scoringTricks(ended),
    })),
  ];
  const [prize = null] = stockLeft(deal);
  if (step.startsDeal)
    return [
      ...events,
      { ...dealEventOf(state, seat), prize: prize as Card, scores: scores.slice() },
    ];
  const card = step.trick && cardDrawn(deal, deal.tricks.length - 1, seat);
  return card ? [...events, { type: 'draw', card, prize }] : events;
}
