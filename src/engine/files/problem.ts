import { printable } from '../words.ts';

/** The most problems that are listed for one file. */
export const MOST_PROBLEMS = 100;
const MORE_PROBLEMS = warning('There are more problems than are listed.');

/** Something wrong with a user's input. An error stops it from being used; a warning does not. */
export interface Problem {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** Counts from 1. */
  readonly line?: number;
  /** The file or flag at fault, where that is not the file being read. */
  readonly source?: string;
  /** The line of the file being read that names `source`. */
  readonly namedAt?: number;
  /** The part of a `key=value` line that is at fault; the value, unless it says so. */
  readonly part?: 'key' | 'value';
  /** What that part may have been meant to be. */
  readonly fixes?: readonly string[];
}

/** What a reader made of its input. There is a value unless one of the problems is an error. */
export interface Reading<Value> {
  readonly value?: Value;
  readonly problems: readonly Problem[];
}

/** A problem that stops the input from being used. */
export function error(message: string, line?: number): Problem {
  return { severity: 'error', message, line };
}

/** A problem that lets the input be used. */
export function warning(message: string, line?: number): Problem {
  return { severity: 'warning', message, line };
}

/** Whether a problem stops the input from being used. */
export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}

/** The reading of input with one error. */
export function refused(message: string, line?: number): Reading<never> {
  return { problems: [error(message, line)] };
}

/** The value, unless there is an error. Errors come first, and a flood of problems is cut short. */
export function reading<Value>(
  value: Value | undefined,
  problems: readonly Problem[],
): Reading<Value> {
  const sorted = problems.toSorted(
    (a, b) =>
      Number(isError(b)) - Number(isError(a)) ||
      (a.source ?? '').localeCompare(b.source ?? '') ||
      (a.line ?? 0) - (b.line ?? 0),
  );
  const listed = sorted.filter((problem) => problem !== MORE_PROBLEMS).slice(0, MOST_PROBLEMS);
  if (sorted.length > listed.length) listed.push(MORE_PROBLEMS);
  return sorted.some(isError) ? { problems: listed } : { value, problems: listed };
}

/** A problem as one line: `FILE:LINE: message`. */
export function describeProblem(problem: Problem, file: string): string {
  const source = problem.source ?? file;
  const place = problem.line === undefined ? source : `${source}:${problem.line}`;
  return printable(`${place}: ${isError(problem) ? '' : 'warning: '}${problem.message}`);
}

/** Reads on from a reading's value, if it has one, keeping the problems of both steps. */
export function andThen<Value, Next>(
  first: Reading<Value>,
  next: (value: Value) => Reading<Next>,
): Reading<Next> {
  if (first.value === undefined) return { problems: first.problems };
  const second = next(first.value);
  return { value: second.value, problems: [...first.problems, ...second.problems] };
}

/** Turns down what a user asked for, in words that say what is allowed. */
export class InputError extends Error {}
