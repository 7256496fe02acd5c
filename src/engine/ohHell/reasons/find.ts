// What a move does for a bid, and why one move is better than another. Whist's reasons take every trick
// to be welcome, so none of them serves here.
import { firstReason, type Checks, type Reason } from '../../play/reason.ts';
import { priceOf, suitOf, type Card } from '../../tricks/card.ts';
import { Sight } from '../../tricks/reasons/sight.ts';
import { tricksWon } from '../../tricks/rules.ts';
import type { Seat } from '../../tricks/seat.ts';
import { legalCards, winningPlay } from '../../tricks/trick.ts';
import type { OhHellKnowledge } from '../player.ts';
import { winnersIn } from '../players/smart.ts';

/** What the seat to move can tell of the cards, and of how the bids stand. */
export class Outlook extends Sight {
  readonly known: OhHellKnowledge;
  readonly legal: readonly Card[];
  /** The tricks still to be won, and how many of them the seat's bid needs. */
  readonly left: number;
  readonly need: number;

  constructor(known: OhHellKnowledge) {
    super(known);
    this.known = known;
    this.legal = legalCards(known.hand, known.trick);
    this.left = known.hand.length;
    this.need = this.needOf(known.seat);
  }

  needOf(seat: Seat): number {
    const { bids, tricks, seats } = this.known;
    return (bids[seat] ?? 0) - tricksWon(tricks, seats.length)[seat];
  }

  get isLost(): boolean {
    return this.need < 0 || this.need > this.left;
  }

  /** Whether the seat has a use for more tricks. */
  get wantsTricks(): boolean {
    if (!this.isLost) return this.need > 0;
    const { scoring } = this.known.rules;
    return scoring === 'tricks' || (scoring === 'penalty' && this.need > 0);
  }

  /** Whether the seat must lose a trick to make its bid. */
  get mustLose(): boolean {
    return !this.isLost && this.need < this.left;
  }

  /** Whether one card is the only trump of two, or else has fewer cards out above it. */
  isStronger(one: Card, other: Card): boolean {
    if (this.isTrump(one) !== this.isTrump(other)) return this.isTrump(one);
    return this.higherOut(one).length < this.higherOut(other).length;
  }

  /** How a card is sure to break the bid of the seat that is winning the trick, if it is. */
  spoilingBy(card: Card): Spoiling | undefined {
    if (!this.top) return undefined;
    const { trick, trump, scores } = this.known;
    const { seat } = winningPlay(trick, trump);
    const takes = this.tops(card);
    const need = this.needOf(seat);
    if (takes ? need !== this.left : need !== 0 || this.behind.length > 0) return undefined;
    return {
      takes,
      isLeader: scores.every((score, each) => each === seat || score < scores[seat]),
    };
  }

  /** The cards that a bid counts on, from the likeliest to win. */
  countedFor(bid: number): Card[] {
    const { hand, trump } = this.known;
    const dearestFirst = hand.toSorted((one, other) => priceOf(other, trump) - priceOf(one, trump));
    const { likely, possible } = winnersIn(dearestFirst, trump);
    return [...new Set([...likely, ...possible, ...dearestFirst])].slice(0, bid);
  }
}

export interface Spoiling {
  /** Whether it takes a trick that the seat needs, or else leaves it one too many. */
  readonly takes: boolean;
  /** Whether that seat alone has the highest score. */
  readonly isLeader: boolean;
}

interface Chosen {
  readonly sight: Outlook;
  readonly card: Card;
}

/** The first of these that holds is the one given. One always does. */
const PURPOSES = {
  forced: ({ sight }) => sight.legal.length === 1 && {},
  cannotDuck: ({ sight, sight: { top, need, legal } }) =>
    top && need === 0 && legal.every((each) => sight.tops(each)) && { top },
  sure: ({ sight, card }) => sight.isSure(card) && {},
  ruff: ({ sight, card }) => sight.ruffs(card) && {},
  master: ({ sight, card }) => sight.tops(card) && sight.isMaster(card) && {},
  lowLead({ sight, card }) {
    const higher = sight.higherOut(card).length;
    const lower = sight.out(suitOf(card)).length - higher;
    const isLow = higher > lower && (sight.need === 0 || !sight.isTrump(card));
    return !sight.top && isLow && { higher, lower };
  },
  tries: ({ sight, card }) => sight.tops(card) && { higher: sight.higherOut(card).length },
  sheds: ({ sight, card }) =>
    sight.mustLose && sight.legal.some((each) => sight.isStronger(card, each)) && {},
  ducks({ sight }) {
    const winner = sight.legal.findLast((each) => sight.tops(each));
    return winner && { winner };
  },
  loses: () => ({}),
} satisfies Checks<Chosen>;

export type Purpose = Reason<typeof PURPOSES>;

/** What a legal card does. */
export function purposeOf(sight: Outlook, card: Card): Purpose {
  return firstReason(PURPOSES, { sight, card }) as Purpose;
}

interface Pair {
  readonly sight: Outlook;
  readonly better: Card;
  readonly worse: Card;
}

/** The same for the ways in which one card can be worse than another. */
const FAULTS = {
  unwanted: ({ sight, better, worse }) =>
    sight.need === 0 && sight.tops(worse) && !sight.tops(better) && {},
  unspoilt: ({ sight, better, worse }) => !sight.spoilingBy(worse) && sight.spoilingBy(better),
  passedUp: ({ sight, better, worse }) =>
    sight.wantsTricks && sight.tops(better) && !sight.tops(worse) && {},
  tooSoon: ({ sight, better, worse }) =>
    sight.mustLose && sight.tops(worse) && !sight.tops(better) && {},
  tooHigh: ({ sight, better, worse }) =>
    sight.need === 0 && isContested(sight, better) && sight.isStronger(worse, better) && {},
  tooLow: ({ sight, better, worse }) =>
    sight.wantsTricks && isContested(sight, worse) && sight.isStronger(better, worse) && {},
  dangerKept: ({ sight, better, worse }) => sight.mustLose && sight.isStronger(better, worse) && {},
  spent: ({ sight, better, worse }) => sight.wantsTricks && sight.isStronger(worse, better) && {},
} satisfies Checks<Pair>;

function isContested(sight: Outlook, card: Card): boolean {
  return sight.tops(card) && !sight.isSafe(card);
}

export type Fault = Reason<typeof FAULTS>;

/** Why one legal card is better than another, if that can be told. */
export function faultIn(sight: Outlook, better: Card, worse: Card): Fault | undefined {
  return firstReason(FAULTS, { sight, better, worse });
}
