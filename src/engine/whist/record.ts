import * as v from 'valibot';
import { completeSettings } from '../files/settings.ts';
import type { RecordFormat } from '../play/game.ts';
import { SUITS } from '../tricks/card.ts';
import { TABLE_OF_FOUR } from '../tricks/fourSeats.ts';
import { handsSchema, readWith, replayDeals, seatSchema, writtenWith } from '../tricks/record.ts';
import { judgeCard } from '../tricks/rules.ts';
import type { TrickRecord } from '../tricks/state.ts';
import { counted } from '../words.ts';
import { playCard, startWhist, type WhistDeal, type WhistState } from './rules.ts';
import { WHIST_SETTINGS } from './settings.ts';

/** Whist's own fields in a record. */
export type WhistRecordFields = TrickRecord<WhistState, WhistDeal>;

const dealFields = {
  trump: v.picklist(SUITS),
  leader: seatSchema(TABLE_OF_FOUR),
  hands: handsSchema(TABLE_OF_FOUR),
};

/** How this game's records are written and read. */
export const WHIST_RECORDS: RecordFormat<WhistState, WhistRecordFields> = {
  ...writtenWith<WhistState, WhistDeal>(({ trump, leader, hands }) => ({ trump, leader, hands })),
  ...readWith({ settings: WHIST_SETTINGS, size: TABLE_OF_FOUR, dealFields }, (given, deals) => {
    const settings = completeSettings(WHIST_SETTINGS, {
      ...given,
      nbStartCards: given.nbStartCards ?? deals[0]?.hands[0].length,
    });
    return replayDeals<WhistState>(deals, {
      faultInDeal: ({ hands }) =>
        hands[0].length === settings.nbStartCards
          ? undefined
          : `Each hand has ${counted(hands[0].length, 'card')}, but nbStartCards is ${settings.nbStartCards}.`,
      start: () => startWhist(settings, deals),
      judge: (state, card) => judgeCard(state, card, settings.enforceRules),
      play: playCard,
    });
  }),
};
