/** A place in a source file that a bot's fault names. Lines and columns count from 1. */
export interface FaultPlace {
  /** An absolute path. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** Where `file:line:column` starts and ends in the fault's text. */
  readonly span: readonly [start: number, end: number];
}

// A line of a stack is "at PLACE" or "at NAME (PLACE)".
const FRAME = /^( +at (?:async )?(?:[^(\n]*\()??)(((?:\/|\\\\|[A-Za-z]:\\).*):(\d+):(\d+))\)?$/gm;

/** The places in a fault's stack, from the innermost outwards. */
export function faultPlaces(fault: string): FaultPlace[] {
  return [...fault.matchAll(FRAME)].map((match) => {
    const [, before = '', place = '', file = '', line, column] = match;
    const start = match.index + before.length;
    return {
      file,
      line: Number(line),
      column: Number(column),
      span: [start, start + place.length],
    };
  });
}
