import * as v from 'valibot';
import { refused, type Reading } from './files/problem.ts';

/** Checks JSON against a schema, and names the first field that does not fit. */
export function readShape<Value>(
  schema: v.GenericSchema<unknown, Value>,
  json: unknown,
): Reading<Value> {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return { value: result.output, problems: [] };
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? 'The record';
  return refused(
    issue.input === undefined
      ? `${field} is missing.`
      : `${field}: ${issue.message.slice(0, 200)}.`,
  );
}

/** A schema for a whole number within limits. */
export function integerSchema(least: number, most: number): v.GenericSchema<number> {
  const message = `it must be a whole number from ${least} to ${most}`;
  return v.pipe(
    v.number(message),
    v.check((value) => Number.isInteger(value) && value >= least && value <= most, message),
  );
}

/** A schema for a record's seed, which people also write as a number. */
export const seedSchema = v.nullish(v.pipe(v.union([v.string(), v.number()]), v.transform(String)));
