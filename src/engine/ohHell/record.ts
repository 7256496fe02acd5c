import * as v from 'valibot';
import { refused } from '../files/problem.ts';
import { described } from '../files/schemas.ts';
import { completeSettings } from '../files/settings.ts';
import type { RecordFormat } from '../play/game.ts';
import type { TrickMove } from '../tricks/moveText.ts';
import {
  cardSchema,
  handsSchema,
  readWith,
  replayDeals,
  seatSchema,
  trumpSchema,
  writtenWith,
} from '../tricks/record.ts';
import { nextSeat } from '../tricks/seat.ts';
import type { TrickRecord } from '../tricks/state.ts';
import { counted } from '../words.ts';
import { OH_HELL_DEAL } from './bidding.ts';
import { playMove, startOhHell, type OhHellDeal, type OhHellState } from './rules.ts';
import { clashesIn, OH_HELL_SETTINGS, OH_HELL_TABLE, type OhHellSettings } from './settings.ts';

type DealFields = Omit<OhHellDeal, 'leader'>;

/** Oh Hell's own fields in a record. */
export type OhHellRecordFields = TrickRecord<OhHellState, DealFields>;

const dealFields = {
  dealer: seatSchema(OH_HELL_TABLE),
  turnUp: described(v.nullish(cardSchema, null), {
    description: 'The card that was turned up for trumps, if one was.',
  }),
  trump: trumpSchema,
  hands: handsSchema(OH_HELL_TABLE),
  bids: v.optional(
    described(v.array(v.number('list only the bids made so far, as numbers with no quotes')), {
      description: 'In the order of bidding.',
    }),
    [],
  ),
};

function faultInDeal(
  { hands, dealer, turnUp, bids }: OhHellDeal,
  { players }: OhHellSettings,
  size?: number,
): string | undefined {
  if (size === undefined) return 'handSizes has no size for it.';
  if (hands.length !== players.length)
    return `It has ${counted(hands.length, 'hand')} for ${players.length} players.`;
  if (hands[0].length !== size)
    return `Each hand has ${counted(hands[0].length, 'card')}, but should have ${size}. List each deal's size in settings.handSizes.`;
  if (bids.length > hands.length) return `It has ${bids.length} bids for ${hands.length} players.`;
  if (dealer >= hands.length) return `There is no seat ${dealer} to deal.`;
  if (turnUp && hands.flat().includes(turnUp))
    return `The turned-up card ${turnUp} is in a hand too.`;
  return undefined;
}

/** How this game's records are written and read. */
export const OH_HELL_RECORDS: RecordFormat<OhHellState, OhHellRecordFields> = {
  ...writtenWith<OhHellState, DealFields>(({ dealer, turnUp, trump, hands, bids }) => ({
    dealer,
    turnUp,
    trump,
    hands,
    bids,
  })),
  ...readWith({ settings: OH_HELL_SETTINGS, size: OH_HELL_TABLE, dealFields }, (given, written) => {
    const settings = completeSettings(OH_HELL_SETTINGS, {
      ...given,
      players:
        given.players ?? written[0]?.hands.map((_, seat) => (seat === 0 ? 'human' : 'expert')),
    });
    const [clash] = Object.values(clashesIn(settings));
    if (clash !== undefined) return refused(clash);
    const deals = written.map((deal) => ({
      ...deal,
      leader: nextSeat(deal.dealer, deal.hands.length),
    }));
    return replayDeals<OhHellState, TrickMove>(deals, {
      faultInDeal: (deal, number) => faultInDeal(deal, settings, settings.handSizes[number]),
      start: () => startOhHell(settings, deals),
      judge: OH_HELL_DEAL.judge,
      play: playMove,
    });
  }),
};
