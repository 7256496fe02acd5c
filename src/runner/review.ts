import { reviewTrios, type TriosDecision } from '../engine/trios/review.ts';
import type { TriosState } from '../engine/trios/rules.ts';
import type { Colour } from '../engine/trios/seat.ts';
import { reviewWhist, type WhistDecision } from '../engine/whist/review.ts';
import type { WhistState } from '../engine/whist/rules.ts';
import type { Seat } from '../engine/whist/seat.ts';

/** Tells each of a Whist seat's decisions as soon as it is valued. */
export function tellWhistReview(
  input: { state: WhistState; seat: Seat },
  tell: (decision: WhistDecision) => void,
): void {
  for (const decision of reviewWhist(input.state, input.seat)) tell(decision);
}

/** Tells each of a Three Trios player's decisions as soon as it is valued. */
export function tellTriosReview(
  input: { state: TriosState; seat: Colour },
  tell: (decision: TriosDecision) => void,
): void {
  for (const decision of reviewTrios(input.state, input.seat)) tell(decision);
}
