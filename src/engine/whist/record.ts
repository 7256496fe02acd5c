import * as v from 'valibot';
import { readShape, settingsSchema } from '../files/schemas.ts';
import { completeSettings } from '../files/settings.ts';
import type { RecordFormat } from '../play/game.ts';
import { SUITS } from '../tricks/card.ts';
import { TABLE_OF_FOUR } from '../tricks/fourSeats.ts';
import {
  handsSchema,
  playsSchema,
  replayDeals,
  resultFields,
  seatSchema,
  writtenWith,
  type TrickRecord,
} from '../tricks/record.ts';
import { judgeCard } from '../tricks/rules.ts';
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

const recordSchema = v.object({
  settings: settingsSchema(WHIST_SETTINGS),
  deals: v.array(v.object({ ...dealFields, plays: playsSchema })),
  laterDeals: v.optional(v.array(v.object(dealFields)), []),
  ...resultFields(TABLE_OF_FOUR),
});

/** How this game's records are written and read. */
export const WHIST_RECORDS: RecordFormat<WhistState, WhistRecordFields> = {
  ...writtenWith<WhistState, WhistDeal>(({ trump, leader, hands }) => ({ trump, leader, hands })),
  schema: recordSchema,
  read(json, freshSeed) {
    const { value: record, problems } = readShape(recordSchema, json);
    if (!record) return { problems };
    const settings = completeSettings(WHIST_SETTINGS, {
      ...record.settings,
      seed: record.settings.seed ?? freshSeed,
      nbStartCards: record.settings.nbStartCards ?? record.deals[0]?.hands[0].length,
    });
    const deals = [...record.deals, ...record.laterDeals];
    return replayDeals<WhistState>(deals, {
      faultInDeal: ({ hands }) =>
        hands[0].length === settings.nbStartCards
          ? undefined
          : `Each hand has ${counted(hands[0].length, 'card')}, but nbStartCards is ${settings.nbStartCards}.`,
      start: () => startWhist(settings, deals),
      judge: (state, card) => judgeCard(state, card, settings.enforceRules),
      play: playCard,
    });
  },
};
