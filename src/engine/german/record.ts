import * as v from 'valibot';
import { described } from '../files/schemas.ts';
import { completeSettings } from '../files/settings.ts';
import type { RecordFormat } from '../play/game.ts';
import { PACK, suitOf, type Card } from '../tricks/card.ts';
import {
  cardSchema,
  handsSchema,
  readWith,
  replayDeals,
  seatSchema,
  writtenWith,
} from '../tricks/record.ts';
import { faultInHands, judgeCard } from '../tricks/rules.ts';
import { nextSeat } from '../tricks/seat.ts';
import type { TrickRecord } from '../tricks/state.ts';
import { counted } from '../words.ts';
import { playCard, startGerman, type GermanDeal, type GermanState } from './rules.ts';
import { GERMAN_SETTINGS, TABLE_OF_TWO } from './settings.ts';
import { HAND_SIZE } from './stock.ts';

type DealFields = Pick<GermanDeal, 'dealer' | 'hands' | 'stock'>;

/** German Whist's own fields in a record. */
export type GermanRecordFields = TrickRecord<GermanState, DealFields>;

const STOCK_SIZE = PACK.length - 2 * HAND_SIZE;

const dealFields = {
  dealer: seatSchema(TABLE_OF_TWO),
  hands: handsSchema(TABLE_OF_TWO),
  stock: described(
    v.pipe(v.array(cardSchema), v.length(STOCK_SIZE, `it must have ${STOCK_SIZE} cards`)),
    {
      description: 'The stock from the top. Its first card makes trumps.',
    },
  ),
};

function faultInDeal({ hands, stock }: GermanDeal): string | undefined {
  const { length } = hands[0];
  if (length !== HAND_SIZE)
    return `Each hand has ${counted(length, 'card')}, but must have ${HAND_SIZE}.`;
  return faultInHands(hands, stock);
}

/** How this game's records are written and read. */
export const GERMAN_RECORDS: RecordFormat<GermanState, GermanRecordFields> = {
  ...writtenWith<GermanState, DealFields>(({ dealer, hands, stock }) => ({ dealer, hands, stock })),
  ...readWith({ settings: GERMAN_SETTINGS, size: TABLE_OF_TWO, dealFields }, (given, written) => {
    const settings = completeSettings(GERMAN_SETTINGS, given);
    const deals = written.map((deal) => ({
      ...deal,
      leader: nextSeat(deal.dealer, 2),
      trump: suitOf(deal.stock[0] as Card),
    }));
    return replayDeals<GermanState>(deals, {
      faultInDeal,
      start: () => startGerman(settings, deals),
      judge: judgeCard,
      play: playCard,
    });
  }),
};
