// Whist's reasons suppose that a trick is always welcome, and that the other hands are unknown.
// Here the first holds only once the stock is gone, and the second only until then.
import { firstReason, type Checks, type Reason } from '../../play/reason.ts';
import { cheapestFirst, priceOf, strengthOf, suitOf, SUITS, type Card } from '../../tricks/card.ts';
import { beats, legalCards } from '../../tricks/trick.ts';
import type { GermanKnowledge } from '../player.ts';
import { solveEnding } from '../solver.ts';

/** What a card does to a trick of the second stage. */
export type Deed = 'wins' | 'loses' | 'drawsTrump' | 'forcesTrump' | 'forcesHigher';

/** A card of the second stage, with the tricks that perfect play then gives it of those left. */
export interface Count {
  readonly deed: Deed;
  readonly tricks: number;
  readonly left: number;
}

/** What the seat to move can tell of a trick of the first stage. It holds no hidden card. */
interface Contest {
  readonly prize: Card;
  /** Whether the trick scores, and if not, whether most unseen cards are better than the prize. */
  readonly scores: boolean;
  readonly isPoor: boolean;
  readonly lead: Card | undefined;
  /** The cheapest first. */
  readonly legal: readonly Card[];
  readonly isTrump: (card: Card) => boolean;
  readonly isCheaper: (card: Card, other: Card) => boolean;
  /** Whether a card beats the opponent's lead. */
  readonly wins: (card: Card) => boolean;
  /** The cards of a card's suit that the opponent may hold above it, and below it. */
  readonly higher: (card: Card) => Card[];
  readonly lower: (card: Card) => Card[];
}

type Chosen = Contest & { readonly card: Card };
type Choice = Contest & { readonly better: Card; readonly worse: Card };

export type Purpose = Reason<typeof PURPOSES> | ({ readonly kind: 'counted' } & Count);
export type Mistake =
  | Reason<typeof MISTAKES>
  | ({ readonly kind: 'miscounted'; better: Card; worse: Card; fewer: number } & Count);

/** A lead with no more than this many cards above it is a real bid for the prize. */
const NEAR_TOP = 3;

/** The first of these that holds is the one given. The last always does. */
const PURPOSES = {
  forced: ({ legal }) => legal.length === 1 && {},

  mustWin: ({ isPoor, legal, wins, prize }) => isPoor && legal.every(wins) && { prize },
  winsPrize: ({ card, wins, prize, scores }) => wins(card) && { prize, scores },
  cannotWin: ({ lead, legal, wins, prize }) => lead && !legal.some(wins) && { prize },
  refusesPrize: ({ lead, isPoor, prize }) => lead && isPoor && { prize },
  keepsWinner({ legal, wins, prize }) {
    const winner = legal.find(wins);
    return winner && { prize, winner };
  },

  offersPrize: ({ card, isPoor, isTrump, higher, lower, prize }) =>
    isPoor && !isTrump(card) && higher(card).length > lower(card).length && { prize },
  bidsForPrize: ({ card, isTrump, higher, prize }) =>
    higher(card).length <= NEAR_TOP && { prize, higher: higher(card), isTrump: isTrump(card) },
  setsPrice: ({ card, isTrump, prize }) => ({ prize, isTrump: isTrump(card) }),
} satisfies Checks<Chosen>;

/** The first of these that holds is the one given. */
const MISTAKES = {
  prizeMissed: ({ better, worse, wins, prize, scores, isPoor }) =>
    wins(better) && !wins(worse) && !isPoor && { better, prize, scores },
  poorPrizeWon: ({ better, worse, wins, prize, isPoor }) =>
    wins(worse) && !wins(better) && isPoor && { better, prize },
  prizeTooDear: ({ better, worse, wins, prize }) =>
    wins(worse) && !wins(better) && { better, worse, prize },
  cheaperReply: ({ lead, better, worse, wins, isCheaper, prize }) =>
    lead &&
    wins(better) === wins(worse) &&
    isCheaper(better, worse) && { better, worse, prize, wins: wins(better) },

  weakBid({ lead, better, worse, isPoor, isTrump, higher, prize }) {
    const [few, many] = [higher(better).length, higher(worse).length];
    const isStronger = few < many && few <= NEAR_TOP && (isTrump(better) || !isTrump(worse));
    return !lead && !isPoor && isStronger && { better, worse, prize, few, many };
  },
  dearLead: ({ lead, better, worse, isCheaper, prize, isPoor }) =>
    !lead && isCheaper(better, worse) && { better, worse, prize, isPoor },
  easyToRefuse({ lead, better, worse, isPoor, lower, prize }) {
    const [few, many] = [lower(better).length, lower(worse).length];
    return !lead && isPoor && few < many && { better, worse, prize, few, many };
  },
} satisfies Checks<Choice>;

/** What a legal card does. */
export function purposeOf(known: GermanKnowledge, card: Card): Purpose {
  if (known.prize === null)
    return legalCards(known.hand, known.trick).length === 1
      ? { kind: 'forced' }
      : { kind: 'counted', ...countFor(known, card) };
  return firstReason(PURPOSES, { ...contestFor(known, known.prize), card }) as Purpose;
}

/** Why a card is better than another, which a search has found to be worse. */
export function reasonFor(known: GermanKnowledge, better: Card, worse: Card): Mistake | undefined {
  if (known.prize === null) {
    const [count, { tricks: fewer }] = [countFor(known, better), countFor(known, worse)];
    return fewer < count.tricks
      ? { kind: 'miscounted', better, worse, fewer, ...count }
      : undefined;
  }
  return firstReason(MISTAKES, { ...contestFor(known, known.prize), better, worse });
}

function contestFor(known: GermanKnowledge, prize: Card): Contest {
  const { hand, trick, trump, rules } = known;
  const lead = trick[0]?.card;
  const isCheaper = (card: Card, other: Card): boolean =>
    priceOf(card, trump) < priceOf(other, trump);
  const unseen = SUITS.flatMap((suit) => known.hidden(suit));
  const rivals = (card: Card): Card[] =>
    known.stillOut(suitOf(card)).filter((out) => out !== prize);
  return {
    prize,
    scores: rules.allTricks,
    isPoor:
      !rules.allTricks &&
      2 * unseen.filter((card) => isCheaper(prize, card)).length > unseen.length,
    lead,
    legal: cheapestFirst(legalCards(hand, trick), trump),
    isTrump: (card) => suitOf(card) === trump,
    isCheaper,
    wins: (card) => lead !== undefined && beats(card, lead, trump),
    higher: (card) => rivals(card).filter((out) => strengthOf(out) > strengthOf(card)),
    lower: (card) => rivals(card).filter((out) => strengthOf(out) < strengthOf(card)),
  };
}

function countFor(known: GermanKnowledge, card: Card): Count {
  const tricks = solveEnding(known.ending)[card] as number;
  return { deed: deedOf(known, card), tricks, left: known.hand.length };
}

function deedOf(known: GermanKnowledge, card: Card): Deed {
  const { trick, trump } = known;
  if (trick[0]) return beats(card, trick[0].card, trump) ? 'wins' : 'loses';
  const [highest] = known.stillOut(suitOf(card));
  if (!highest) return known.stillOut(trump).length > 0 ? 'forcesTrump' : 'wins';
  if (beats(highest, card, trump)) return 'forcesHigher';
  return suitOf(card) === trump ? 'drawsTrump' : 'wins';
}
