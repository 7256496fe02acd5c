import type { Game } from '../play/game.ts';
import { cardEventsOf, dealEventOf, TRICK_GAME, TRICK_SETUP, trickViewOf } from '../tricks/game.ts';
import type { Seat } from '../tricks/seat.ts';
import { counted } from '../words.ts';
import { redealt } from './boards.ts';
import type {
  PartnershipEvent,
  PartnershipPlayerTypes,
  PartnershipRules,
  PartnershipView,
} from './player.ts';
import { PARTNERSHIP_NPCS } from './players/npcs.ts';
import { PARTNERSHIP_RECORDS, type PartnershipRecordFields } from './record.ts';
import { gamesWon, playCard, startPartnership, type PartnershipState } from './rules.ts';
import { fixedDealsOf, goalOf, HAND_SIZE, isRubber, type PartnershipSettings } from './settings.ts';
import { bySide, tricksOfSides } from './sides.ts';

/** The types that make up Partnership Whist. */
export interface PartnershipTypes extends PartnershipPlayerTypes {
  state: PartnershipState;
  record: PartnershipRecordFields;
}

/** Classic Whist: two sides of two. */
export const partnershipWhist: Game<PartnershipTypes> & { readonly id: 'partnership-whist' } = {
  ...TRICK_GAME,
  id: 'partnership-whist',
  title: 'Partnership Whist',
  sides: [
    [0, 2],
    [1, 3],
  ],
  npcs: PARTNERSHIP_NPCS,
  play: playCard,
  // A rubber is won by games, whatever the points of its last.
  score: (state, seat) => (isRubber(state.settings) ? gamesWon(state) : state.scores)[seat],
  rewind: (state) => startPartnership(state.settings, state.recordedDeals),
  rules: rulesOf,
  view: viewOf,
  events: eventsOf,
  setup: {
    ...TRICK_SETUP,
    describe: ({ settings }) => termsOf(settings),
    fixesCards: ({ settings }) => settings.deal !== null || settings.boards !== null,
    redeal: redealt,
  },
  records: PARTNERSHIP_RECORDS,
  points: {
    heading: 'Tricks a deal',
    perDeal: () => HAND_SIZE,
    taken: ({ results }, seat) => results.reduce((sum, { tricks }) => sum + tricks[seat], 0),
  },
};

function termsOf(settings: PartnershipSettings): string {
  const { boards, honours } = settings;
  const count = fixedDealsOf(settings);
  const race = `${isRubber(settings) ? 'a rubber of games ' : ''}to ${goalOf(settings)}`;
  const length =
    count === null
      ? `${race}${boards === null ? '' : `, over at most ${counted(boards, 'board')}`}`
      : counted(count, boards === null ? 'deal' : 'board');
  return `${length}${honours ? ', with honours' : ''}`;
}

/** The settings that a player is told. */
function rulesOf({ settings }: PartnershipState): PartnershipRules {
  return {
    nbStartCards: HAND_SIZE,
    winningScore: goalOf(settings),
    enforceRules: true,
    game: 'partnership-whist',
    honours: settings.honours,
    rubber: isRubber(settings),
    deals: fixedDealsOf(settings),
  };
}

/** What a seat can see. */
function viewOf(state: PartnershipState, seat: Seat): PartnershipView {
  return { ...trickViewOf(state, seat), tricks: tricksOfSides(state.deal.tricks) };
}

/** What a seat hears of the step that led to a state. */
function eventsOf(state: PartnershipState, seat: Seat): PartnershipEvent[] {
  const { step } = state;
  const result = step.beforeNewDeal || state.winner !== null ? state.results.at(-1) : undefined;
  // A deal's last trick is told before the deal is scored.
  const unscored = result
    ? bySide((side) => result.scores[side] - result.points[side])
    : state.scores;
  const events: PartnershipEvent[] = cardEventsOf(step, unscored);
  if (result) {
    const { tricks, honours, scores } = result;
    events.push({
      type: 'score',
      tricks: tricks.slice(),
      honours: honours.slice(),
      scores: scores.slice(),
    });
  }
  if (state.winner !== null)
    events.push({ type: 'end', winner: state.winner, scores: state.scores.slice() });
  if (step.startsDeal)
    events.push({
      ...dealEventOf(state, seat),
      turnUp: state.deal.turnUp,
      scores: state.scores.slice(),
    });
  return events;
}
