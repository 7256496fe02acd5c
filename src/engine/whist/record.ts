import * as v from 'valibot';
import { MAX_THINKING_TIME } from '../files/keys.ts';
import { refused, type Reading } from '../files/problem.ts';
import { integerSchema, readShape, seedSchema } from '../schemas.ts';
import { counted } from '../words.ts';
import { isCard, SUITS, type Card } from './card.ts';
import type { Deal } from './deal.ts';
import { faultInHands, parsePbn } from './pbn.ts';
import { dealsSoFar, judgeCardBy, playCard, startWhist, type WhistState } from './rules.ts';
import { SEATS, type BySeat, type Seat } from './seat.ts';
import {
  MAX_START_CARDS,
  MAX_WINNING_SCORE,
  withDefaults,
  type WhistSettings,
} from './settings.ts';

/** A deal as it is recorded: `hands` by seat, `plays` in the order of play. */
export interface RecordedDeal extends Deal {
  readonly plays: readonly Card[];
}

/** Whist's own fields in a record. */
export interface WhistRecordFields {
  readonly settings: WhistSettings;
  readonly deals: readonly RecordedDeal[];
  readonly scores: BySeat<number>;
  readonly winner: Seat | null;
}

/** Whist's own fields in the record of a state. */
export function recordOf(state: WhistState): WhistRecordFields {
  const { settings, scores, winner } = state;
  const deals = dealsSoFar(state).map(({ trump, leader, hands, plays }) => ({
    trump,
    leader,
    hands,
    plays,
  }));
  return { settings, deals, scores, winner };
}

/** The deals of a record that play has yet to reach, which the seed may not deal again. */
export function laterDealsOf({ recordedDeals, pastDeals }: WhistState): object | undefined {
  const laterDeals = recordedDeals
    .slice(pastDeals.length + 1)
    .map(({ trump, leader, hands }) => ({ trump, leader, hands }));
  return laterDeals.length > 0 ? { laterDeals } : undefined;
}

const fourOf = <Value>(item: v.GenericSchema<Value>): v.GenericSchema<BySeat<Value>> =>
  v.strictTuple([item, item, item, item], 'there must be one for each of the four seats');

const cardSchema = v.custom<Card>(
  isCard,
  ({ received }) => `${received} is not a card such as "QS"`,
);

const dealEntries = {
  trump: v.picklist(SUITS),
  leader: v.picklist(SEATS),
  hands: fourOf(v.array(cardSchema)),
};

const recordSchema = v.object({
  settings: v.optional(
    v.object({
      seed: seedSchema,
      players: v.optional(fourOf(v.string())),
      names: v.optional(fourOf(v.string())),
      nbStartCards: v.optional(integerSchema(1, MAX_START_CARDS)),
      winningScore: v.optional(integerSchema(1, MAX_WINNING_SCORE)),
      thinkingTime: v.optional(integerSchema(0, MAX_THINKING_TIME)),
      enforceRules: v.optional(v.boolean()),
      showHands: v.optional(v.boolean()),
      trump: v.optional(v.picklist([...SUITS, 'random'])),
      leader: v.optional(v.picklist([...SEATS, 'random'])),
      deal: v.nullish(
        v.pipe(
          v.string(),
          v.check((pbn) => 'hands' in parsePbn(pbn), 'it must be a deal in PBN notation'),
        ),
      ),
    }),
    {},
  ),
  deals: v.array(
    v.object({
      ...dealEntries,
      // Each play is judged in its place, so that a bad one is named by its deal and move.
      plays: v.optional(v.array(v.unknown()), []),
    }),
  ),
  laterDeals: v.optional(v.array(v.object(dealEntries)), []),
});

/** Replays a record's deals. Its scores and winner are worked out again, not believed. */
export function readWhistState(json: unknown, freshSeed: string): Reading<WhistState> {
  const { value: record, problems } = readShape(recordSchema, json);
  if (!record) return { problems };
  const settings = withDefaults({
    ...record.settings,
    seed: record.settings.seed ?? freshSeed,
    nbStartCards: record.settings.nbStartCards ?? record.deals[0]?.hands[0].length,
  });

  const deals = [...record.deals, ...record.laterDeals];
  for (const [number, deal] of deals.entries()) {
    const fault = faultInHands(deal.hands) ?? faultInSize(deal, settings);
    if (fault !== undefined) return refused(`Deal ${number + 1}: ${fault}`);
  }
  let state = startWhist(settings, deals);
  for (const [number, deal] of record.deals.entries()) {
    const fault = faultInOrder(state, number);
    if (fault !== undefined) return refused(`Deal ${number + 1}: ${fault}`);
    for (const [index, card] of deal.plays.entries()) {
      const ruling =
        state.pastDeals.length > number
          ? { refusal: 'All the cards of this deal have been played.' }
          : judgeCardBy(state, card, settings.enforceRules);
      if ('refusal' in ruling) {
        return refused(`Deal ${number + 1}, move ${index + 1}: ${ruling.refusal}`);
      }
      state = playCard(state, ruling.move);
    }
  }
  return { value: state, problems: [] };
}

function faultInSize({ hands }: Deal, { nbStartCards }: WhistSettings): string | undefined {
  if (hands[0].length === nbStartCards) return undefined;
  return `Each hand has ${counted(hands[0].length, 'card')}, but nbStartCards is ${nbStartCards}.`;
}

function faultInOrder(state: WhistState, dealNumber: number): string | undefined {
  if (state.winner !== null) return 'The game was over before it.';
  return state.pastDeals.length < dealNumber ? 'The deal before it is unfinished.' : undefined;
}
