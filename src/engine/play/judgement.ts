/** What a trick or a point of margin is worth beside the game, so that a decided game still counts. */
const POINT_WORTH = 0.01;

/** A legal move, as a review values it. */
export interface Option<Move> {
  readonly move: Move;
  /** The chance of winning the game, from 0 to 1. A draw is half a win. */
  readonly chance: number;
  /** The tricks or the margin to expect. */
  readonly value: number;
  /** Whether it would not be a mistake. */
  readonly isGood: boolean;
}

/** Why one move is better than another, in a player's words. Both are null if no known reason holds. */
export interface Explanation {
  readonly reason: string | null;
  /** A short heading, which is the same for all reasons of a kind. */
  readonly reasonKind: string | null;
}

export const UNEXPLAINED: Explanation = { reason: null, reasonKind: null };

/** One way in which a move can be worse than another. */
export interface Reason<Facts> {
  /** The heading of such mistakes. */
  readonly kind: string;
  /** A sentence, if the reason holds. */
  say(facts: Facts): string | undefined;
}

/** The first of some reasons that holds in any of some cases. */
export function explain<Facts>(
  reasons: readonly Reason<Facts>[],
  cases: readonly Facts[],
): Explanation {
  for (const each of reasons)
    for (const facts of cases) {
      const reason = each.say(facts);
      if (reason !== undefined) return { reason, reasonKind: each.kind };
    }
  return UNEXPLAINED;
}

/** What a review makes of one move, in any game. Only a mistake has a reason. */
export interface Judgement<Move = unknown> extends Explanation {
  /** The number of moves made before it. */
  readonly move: number;
  readonly played: Move;
  readonly best: Move;
  readonly mistake: boolean;
  /** The chance of winning the game with the best move. */
  readonly chance: number;
  /** How much of that chance the move gave away. */
  readonly chanceLoss: number;
  /** The legal moves, the best first. */
  readonly options: readonly Option<Move>[];
}

/**
 * The share, from 0 to 100, that a seat kept of all that its moves put at stake. The best move keeps
 * all and the worst keeps nothing, so a forced move does not count.
 */
export function accuracyOf(judgements: readonly Judgement[]): number {
  let atStake = 0;
  let lost = 0;
  for (const { options, played } of judgements) {
    const worths = options.map(({ chance, value }) => chance + POINT_WORTH * value);
    const [best = 0] = worths;
    const worst = Math.min(...worths);
    const place = options.findIndex(({ move }) => isSameMove(move, played));
    atStake += best - worst;
    // A move against the rules has no value, and counts as the worst.
    lost += Math.max(0, best - (worths[place] ?? worst));
  }
  return atStake > 0 ? Math.round(100 * (1 - lost / atStake)) : 100;
}

/** Whether two moves of a game are the same. A move is a text, or an object of texts and numbers. */
export function isSameMove(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  return Object.entries(one).every(([field, value]) => Reflect.get(other, field) === value);
}
