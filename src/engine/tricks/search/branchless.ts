// V8 compiles every condition to a jump, and in a playout the jumps that depend on the cards are
// mispredicted often enough to cost more than all the arithmetic.

/** The greater of two integers that are less than 2³¹ apart. */
export function greater(one: number, other: number): number {
  const gap = (one - other) | 0;
  return (one - (gap & (gap >> 31))) | 0;
}

/** 1 if one small integer is less than another, else 0. */
export function isLess(one: number, other: number): number {
  return (one - other) >>> 31;
}

/** 1 if two suits differ, else 0. */
export function differs(suit: number, other: number): number {
  return (0 - (suit ^ other)) >>> 31;
}
