import * as v from 'valibot';
import { andThen, refused, type Reading } from '../engine/files/problem.ts';
import { readShape } from '../engine/files/schemas.ts';
import { definitionOf, GAME_IDS } from '../engine/games.ts';
import { makeRecord, readJson, readRecord } from '../engine/play/record.ts';
import { sideOf } from '../engine/play/rules.ts';
import { freshSeed } from '../platform/crypto.ts';
import { ASSISTANCE, isSecret, retrySchema, type Assistance, type Playable } from './playable.ts';

const FORMAT = 1;
const LATEST_DATE = 8.64e15;

/** What lists and statistics need of a saved game, which spares them replaying it. */
export interface Summary {
  readonly game: string;
  readonly name?: string;
  /** Empty while it is secret. */
  readonly seed: string;
  readonly isHosted?: boolean;
  readonly seats: readonly {
    readonly name: string;
    readonly type: string;
    readonly score: number;
    /** For a partner, the place of its side's first seat. */
    readonly side?: number;
  }[];
  /** The place among the seats of the winning side's first. */
  readonly result: number | 'draw' | 'stopped' | 'unfinished';
  readonly assisted: boolean;
  readonly assistance?: Assistance;
  /** When it was played out, in milliseconds since 1970. Older saves do not say. */
  readonly ended?: number;
}

const assistanceSchema = v.optional(
  v.fallback(v.picklist(Object.keys(ASSISTANCE) as Assistance[]), 'unknown'),
);

export const summarySchema: v.GenericSchema<Summary> = v.object({
  game: v.picklist(GAME_IDS),
  name: v.optional(v.string()),
  seed: v.string(),
  isHosted: v.optional(v.boolean()),
  seats: v.array(
    v.object({
      name: v.string(),
      type: v.string(),
      score: v.number(),
      side: v.optional(v.number()),
    }),
  ),
  result: v.union([v.number(), v.picklist(['draw', 'stopped', 'unfinished'])]),
  assisted: v.boolean(),
  assistance: assistanceSchema,
  ended: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_DATE))),
});

const bodySchema = v.object({
  origin: v.object({ folder: v.optional(v.string()), name: v.optional(v.string()) }),
  record: v.looseObject({ game: v.picklist(GAME_IDS) }),
  unrecorded: v.optional(v.looseObject({})),
  fromMove: v.optional(v.number()),
  retry: v.optional(retrySchema),
  isPaused: v.optional(v.boolean()),
  friends: v.optional(v.array(v.nullable(v.string()))),
  helpedSeats: v.optional(v.array(v.union([v.string(), v.number()]))),
});

/** The text of a save: a line of JSON with the summary, then one with the game. */
export function saveText(playable: Playable, ended?: number): string {
  const { game, state, origin, fromMove, retry, isPaused, friends, helpedSeats } = playable;
  const head = { format: FORMAT, ...summaryOf(playable), ended };
  const record = makeRecord(game, playable);
  const unrecorded = game.records.unrecorded?.(state);
  const body = { origin, record, unrecorded, fromMove, retry, isPaused, friends, helpedSeats };
  return `${JSON.stringify(head)}\n${JSON.stringify(body)}\n`;
}

/** The summary of a game. */
export function summaryOf(playable: Playable): Summary {
  const { game, state, origin, stopped, assisted, assistance } = playable;
  const seats = game.seats(state);
  const winner = game.winner(state);
  const result =
    winner === null ? 'unfinished' : winner === 'draw' ? 'draw' : seats.indexOf(winner);
  return {
    game: game.id,
    name: origin.name,
    seed: isSecret(playable) ? '' : state.settings.seed,
    ...(playable.friends && { isHosted: true }),
    seats: seats.map((seat, place) => {
      const [first] = sideOf(game, seat);
      const friend = playable.friends?.[place];
      const side = first === seat ? undefined : seats.indexOf(first);
      return {
        ...game.occupant(state, seat),
        ...(friend && { name: friend }),
        score: game.score(state, seat),
        side,
      };
    }),
    result: stopped ? 'stopped' : result,
    assisted: assisted === true || assistance !== undefined,
    assistance,
  };
}

/** Whether a summary is of a game that has been played to its end. */
export function isPlayedOut({ result }: Summary): boolean {
  return result !== 'unfinished' && result !== 'stopped';
}

/** Reads the first line of a save. */
export function readSummary(text: string): Reading<Summary> {
  return andThen(readJson(text.slice(0, text.indexOf('\n') + 1)), (head) => {
    const { format } = v.parse(v.fallback(v.object({ format: v.number() }), { format: 0 }), head);
    if (format > FORMAT) return refused('It was saved by a newer version. Update to open it.');
    if (format !== FORMAT || !text.trimEnd().includes('\n') || !text.trimEnd().endsWith('}'))
      return refused('It is not a whole saved game.');
    return andThen(readShape(summarySchema, head), (summary) => ({
      // A save need not say why it is assisted.
      value: { assistance: summary.assisted ? 'unknown' : undefined, ...summary } satisfies Summary,
      problems: [],
    }));
  });
}

/** Reads a whole save, and checks its moves against the rules. */
export function readSave(text: string): Reading<Playable> {
  return andThen(readSummary(text), ({ assistance }) => {
    const json = readJson(text.slice(text.indexOf('\n')));
    return andThen(
      andThen(json, (body) => readShape(bodySchema, body)),
      ({ record, unrecorded, ...rest }) => {
        const { game } = definitionOf(record.game);
        const { value, problems } = readRecord(game, { ...record, ...unrecorded }, freshSeed());
        return { value: value && { ...value, ...rest, game, assistance }, problems };
      },
    );
  });
}
