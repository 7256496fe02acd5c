/** One decision in a review, in words. */
export interface Finding {
  /** The number of moves made before it. */
  readonly move: number;
  readonly place: string;
  readonly played: string;
  readonly best: string;
  readonly loss: number;
  /** The chance of winning that it gave up, in a game that knows it. */
  readonly chanceLoss?: number;
  /** The loss with its unit, and whether it is exact. */
  readonly cost: string;
  readonly isMistake: boolean;
}

/** The review of one seat, while it is worked out and after. */
export interface Review {
  readonly seat: number;
  readonly valued: number;
  readonly decisions: number;
  /** Why the review could not be finished. */
  readonly failure?: string;
  /** The costliest first. */
  readonly mistakes: readonly Finding[];
  /** Every seat's moves that broke a rule. */
  readonly offRule: readonly { readonly move: number; readonly text: string }[];
  /** For each seat, the moves after which its score changed, with the new score. */
  readonly scores: readonly (readonly (readonly [move: number, score: number])[])[];
}

/** Where a replay stands. Seats are given by their place in `seatNames`. */
export interface ReplayControls {
  /** The number of moves made. */
  readonly move: number;
  readonly moveCount: number;
  /** The moves in a trick, or 1 in a game without tricks. */
  readonly trickSize: number;
  readonly seatNames: readonly string[];
  /** The seat whose view is shown, or null for all hands. */
  readonly seat: number | null;
  readonly canPlayOn: boolean;
  /** What the last move did, and the result after the last of all. */
  readonly caption: string;
  readonly review: Review | null;
}
