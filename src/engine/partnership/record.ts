import * as v from 'valibot';
import { described } from '../files/schemas.ts';
import { completeSettings } from '../files/settings.ts';
import type { RecordFormat } from '../play/game.ts';
import { seatAfter, TABLE_OF_FOUR } from '../tricks/fourSeats.ts';
import {
  cardSchema,
  handsSchema,
  laterDealsOf,
  readWith,
  replayDeals,
  scoresSchema,
  seatSchema,
  TRICK_RECORD_EXTENSION,
  trumpSchema,
} from '../tricks/record.ts';
import { judgeCard } from '../tricks/rules.ts';
import type { BySeat } from '../tricks/seat.ts';
import { dealsSoFar, type TrickRecord } from '../tricks/state.ts';
import { counted } from '../words.ts';
import type { PartnershipDeal } from './deal.ts';
import { gamesWon, playCard, startPartnership, type PartnershipState } from './rules.ts';
import { HAND_SIZE, PARTNERSHIP_SETTINGS } from './settings.ts';

type DealFields = Omit<PartnershipDeal, 'leader'>;

/** Partnership Whist's own fields in a record. */
export interface PartnershipRecordFields extends TrickRecord<PartnershipState, DealFields> {
  /** The boards that play has yet to reach. */
  readonly laterDeals?: readonly DealFields[];
  readonly games: BySeat<number>;
}

const dealFields = {
  board: described(v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))), {
    description: "The board's number in its PBN file.",
  }),
  dealer: seatSchema(TABLE_OF_FOUR),
  turnUp: described(v.nullish(cardSchema, null), {
    description: "The dealer's card that was turned up, if one was.",
  }),
  trump: trumpSchema,
  hands: handsSchema(TABLE_OF_FOUR),
  anyDealer: described(v.optional(v.literal(true)), {
    description: 'Set for a board that names no dealer.',
  }),
};

function fieldsOf(deal: PartnershipDeal): DealFields {
  const { board, dealer, turnUp, trump, hands, anyDealer } = deal;
  return { ...(board && { board }), dealer, turnUp, trump, hands, ...(anyDealer && { anyDealer }) };
}

function faultInDeal({ hands, dealer, turnUp }: PartnershipDeal): string | undefined {
  const { length } = hands[0];
  if (length !== HAND_SIZE)
    return `Each hand has ${counted(length, 'card')}, but must have ${HAND_SIZE}.`;
  if (turnUp && !hands[dealer].includes(turnUp))
    return `The turned-up card ${turnUp} is not in the hand of the dealer, seat ${dealer}.`;
  return undefined;
}

/** How this game's records are written and read. */
export const PARTNERSHIP_RECORDS: RecordFormat<PartnershipState, PartnershipRecordFields> = {
  extension: TRICK_RECORD_EXTENSION,
  write(state) {
    const { settings, recordedDeals, scores, winner } = state;
    const deals = dealsSoFar(state).map((deal, number) => ({
      ...fieldsOf({ ...deal, anyDealer: recordedDeals[number]?.anyDealer }),
      plays: deal.plays,
    }));
    const later = settings.boards === null ? undefined : laterDealsOf(state, fieldsOf);
    return { settings, deals, ...later, scores, games: gamesWon(state), winner };
  },
  unrecorded: (state) =>
    state.settings.boards === null ? laterDealsOf(state, fieldsOf) : undefined,
  ...readWith(
    {
      settings: PARTNERSHIP_SETTINGS,
      size: TABLE_OF_FOUR,
      dealFields,
      resultFields: { games: scoresSchema },
    },
    (given, written) => {
      const settings = completeSettings(PARTNERSHIP_SETTINGS, given);
      const deals = written.map((deal) => ({
        ...deal,
        leader: seatAfter(deal.dealer),
      }));
      return replayDeals<PartnershipState>(deals, {
        faultInDeal,
        start: () => startPartnership(settings, deals),
        judge: judgeCard,
        play: playCard,
      });
    },
  ),
};
