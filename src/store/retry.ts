import * as v from 'valibot';

/** A legal move, as a review values it. */
export const optionSchema = v.object({
  move: v.unknown(),
  chance: v.number(),
  value: v.number(),
  isGood: v.boolean(),
});

/** What a save keeps of a review's judgement, so that a second try is judged as the first was. */
export const retrySchema = v.object({
  /** The place of the seat that made the mistake, and the number of moves before it. */
  seat: v.number(),
  move: v.number(),
  played: v.unknown(),
  chance: v.number(),
  chanceLoss: v.number(),
  options: v.pipe(v.array(optionSchema), v.readonly()),
});

/** A mistake that a game was started to try again. */
export type Retry = v.InferOutput<typeof retrySchema>;
