import * as v from 'valibot';
import { andThen, refused, type Reading } from '../files/problem.ts';
import { described, readShape, settingsSchema } from '../files/schemas.ts';
import type { SettingTable, SomeSettingsOf } from '../files/settings.ts';
import type { RecordFormat } from '../play/game.ts';
import type { Ruling } from '../play/rules.ts';
import { spelt } from '../words.ts';
import { isCard, suitOf, SUITS, type Card } from './card.ts';
import { faultInHands } from './rules.ts';
import { seatsOf, type BySeat, type Seat, type TableSize } from './seat.ts';
import { dealsSoFar, type TrickDeal, type TrickRecord, type TrickState } from './state.ts';

export const TRICK_RECORD_EXTENSION = '.whist.json';

const CARD_IN_JSON = { type: 'string', pattern: '^[2-9TJQKA][SHDC]$' };

/** A schema for a list with one value for each seat. */
export function bySeatSchema<Value>(
  item: v.GenericSchema<Value>,
  { fewest, most }: TableSize,
): v.GenericSchema<BySeat<Value>> {
  const count = fewest === most ? `the ${spelt(most)}` : `${spelt(fewest)} to ${spelt(most)}`;
  const message = `there must be one for each of ${count} seats`;
  const list = v.pipe(
    v.array(item, `it must be a list, and ${message}`),
    v.minLength(fewest, message),
    v.maxLength(most, message),
  );
  return list as v.GenericSchema<readonly Value[]> as v.GenericSchema<BySeat<Value>>;
}

export function seatSchema({ most }: TableSize): v.GenericSchema<Seat> {
  return v.pipe(
    v.picklist(seatsOf(most)),
    v.description('A seat, counted clockwise from the bottom.'),
  );
}

export const cardSchema = described(
  v.custom<Card>(isCard, ({ received }) => `${received} is not a card such as "QS"`),
  { ...CARD_IN_JSON, description: 'A rank and a suit, such as QS.' },
);

export const trumpSchema = described(v.nullable(v.picklist(SUITS)), {
  description: 'null is no trumps.',
});

export function handsSchema(size: TableSize): v.GenericSchema<BySeat<Card[]>> {
  return described(bySeatSchema(v.array(cardSchema), size), {
    description: 'The hands as dealt, by seat.',
  });
}

/** Each play is judged in its place, so that a bad one is named by its deal and move. */
const playsSchema = v.optional(
  described(v.array(v.unknown()), {
    description: 'The cards in the order of play.',
    items: CARD_IN_JSON,
  }),
  [],
);

/** Like the winner, scores are there for a record's readers. They are worked out again, not believed. */
export const scoresSchema = v.optional(
  described(v.unknown(), { type: 'array', items: { type: 'integer' } }),
);

/** All of a trick game's format but the reading. `fieldsOf` gives what a record keeps of a deal. */
export function writtenWith<State extends TrickState, Deal extends object>(
  fieldsOf: (deal: State['recordedDeals'][number]) => Deal,
): Omit<RecordFormat<State, TrickRecord<State, Deal>>, 'schema' | 'read'> {
  return {
    extension: TRICK_RECORD_EXTENSION,
    write(state) {
      const { settings, scores, winner } = state;
      const deals = dealsSoFar(state).map((deal) => ({ ...fieldsOf(deal), plays: deal.plays }));
      return { settings, deals, scores, winner };
    },
    unrecorded: (state) => laterDealsOf(state, fieldsOf),
  };
}

/** A deal as a record has it. One that play has yet to reach has no `plays`. */
type WrittenDeal<Fields extends v.ObjectEntries> = v.InferOutput<
  v.ObjectSchema<Fields, undefined>
> & { readonly plays?: readonly unknown[] };

/** The rest of the format. `replay` makes a game of the settings and the deals, once their shape is right. */
export function readWith<Table extends SettingTable, Fields extends v.ObjectEntries, State>(
  own: { settings: Table; size: TableSize; dealFields: Fields; resultFields?: v.ObjectEntries },
  replay: (given: SomeSettingsOf<Table>, deals: WrittenDeal<Fields>[]) => Reading<State>,
): Pick<RecordFormat<State, unknown>, 'schema' | 'read'> {
  const dealFields: v.ObjectEntries = own.dealFields;
  const schema = v.object({
    settings: settingsSchema(own.settings),
    deals: v.array(v.object({ ...dealFields, plays: playsSchema })),
    laterDeals: v.optional(v.array(v.object(dealFields)), []),
    scores: scoresSchema,
    winner: v.optional(described(v.unknown(), { enum: [...seatsOf(own.size.most), 'draw', null] })),
    ...own.resultFields,
  });
  return {
    schema,
    read: (json, freshSeed) =>
      andThen(readShape(schema, json), ({ settings, deals, laterDeals }) =>
        replay({ ...settings, seed: settings.seed ?? freshSeed }, [
          ...deals,
          ...laterDeals,
        ] as WrittenDeal<Fields>[]),
      ),
  };
}

/** The rules by which a record's moves are made again. */
interface ReplayRules<State extends TrickState, Move> {
  /** What else is wrong with a deal's hands, if anything is. */
  faultInDeal(deal: State['recordedDeals'][number], dealNumber: number): string | undefined;
  start(): State;
  judge(state: State, move: unknown): Ruling<Move>;
  play(state: State, move: Move): State;
}

/** Checks a record's deals, and makes the moves of those that have any. */
export function replayDeals<State extends TrickState, Move = Card>(
  deals: readonly (State['recordedDeals'][number] & { readonly plays?: readonly unknown[] })[],
  rules: ReplayRules<State, Move>,
): Reading<State> {
  for (const [number, deal] of deals.entries()) {
    const fault = faultInHands(deal.hands) ?? rules.faultInDeal(deal, number) ?? faultInTrump(deal);
    if (fault !== undefined) return refused(`Deal ${number + 1}: ${fault}`);
  }
  let state = rules.start();
  for (const [number, { bids = [], plays }] of deals.entries()) {
    const fault = plays && faultInOrder(state, number);
    if (fault !== undefined) return refused(`Deal ${number + 1}: ${fault}`);
    for (const [index, move] of [...bids, ...(plays ?? [])].entries()) {
      const ruling =
        state.pastDeals.length > number
          ? { refusal: 'All the cards of this deal have been played.' }
          : rules.judge(state, move);
      if ('refusal' in ruling)
        return refused(`Deal ${number + 1}, move ${index + 1}: ${ruling.refusal}`);
      state = rules.play(state, ruling.move);
    }
  }
  return { value: state, problems: [] };
}

/** The deals of a record that play has yet to reach, which the seed may not deal again. */
export function laterDealsOf<Deal extends TrickDeal>(
  { recordedDeals, pastDeals }: TrickState<Deal>,
  fieldsOf: (deal: Deal) => object,
): object | undefined {
  const laterDeals = recordedDeals.slice(pastDeals.length + 1).map(fieldsOf);
  return laterDeals.length > 0 ? { laterDeals } : undefined;
}

function faultInTrump({ turnUp, trump }: TrickDeal): string | undefined {
  return turnUp && suitOf(turnUp) !== trump
    ? `The turned-up card ${turnUp} is not a trump.`
    : undefined;
}

function faultInOrder(state: TrickState, dealNumber: number): string | undefined {
  if (state.winner !== null) return 'The game was over before it.';
  return state.pastDeals.length < dealNumber ? 'The deal before it is unfinished.' : undefined;
}
