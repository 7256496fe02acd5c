import type { Random } from '../play/player.ts';
import type { World } from '../play/world.ts';
import { sorted, type Card, type Suit } from './card.ts';
import type { TrickKnowledge } from './knowledge.ts';
import type { Hands } from './pbn.ts';
import { withoutCard } from './rules.ts';
import { decode } from './search/holding.ts';
import { anyLayout } from './search/layout.ts';
import { bySeat, seatAfter, SEATS, type BySeat, type Seat } from './seat.ts';
import { legalCards, winningPlay, type Play } from './trick.ts';

type Fields = Pick<TrickWorld, 'hands' | 'trump' | 'trick' | 'leader' | 'tricks' | 'hasPartners'>;

/** The rest of one deal of a trick game, with all four hands in view. */
export class TrickWorld implements World<Seat, Card> {
  /** The cards still held. */
  readonly hands: Hands;
  readonly trump: Suit | null;
  /** The cards of the unfinished trick. */
  readonly trick: readonly Play[];
  /** Who led to that trick, or is to. */
  readonly leader: Seat;
  /** The tricks that each seat has won in this deal. */
  readonly tricks: BySeat<number>;
  /** Whether opposite seats play together. */
  readonly hasPartners: boolean;

  constructor(fields: Fields) {
    this.hands = fields.hands;
    this.trump = fields.trump;
    this.trick = fields.trick;
    this.leader = fields.leader;
    this.tricks = fields.tricks;
    this.hasPartners = fields.hasPartners;
  }

  get toMove(): Seat | null {
    const seat = seatAfter(this.leader, this.trick.length);
    return this.hands[seat].length > 0 ? seat : null;
  }

  legalMoves(): Card[] {
    const seat = this.toMove;
    return seat === null ? [] : legalCards(this.hands[seat], this.trick);
  }

  play(card: Card): this {
    const { toMove: seat, trump, hasPartners } = this;
    if (seat === null || !this.legalMoves().includes(card))
      throw new RangeError(`${card} is not one of the legal moves.`);
    const hands = withoutCard(this.hands, seat, card);
    let { leader, tricks } = this;
    let trick = [...this.trick, { seat, card }];
    if (trick.length === SEATS.length) {
      leader = winningPlay(trick, trump).seat;
      tricks = bySeat((each) => this.tricks[each] + Number(each === leader));
      trick = [];
    }
    return new TrickWorld({ hands, trump, trick, leader, tricks, hasPartners }) as this;
  }

  /** The tricks of a seat's side in this deal. */
  result(seat: Seat): number {
    return this.tricks[seat] + (this.hasPartners ? this.tricks[seatAfter(seat, 2)] : 0);
  }
}

/**
 * Guesses the hidden hands, on the turn of the seat whose knowledge it is. The guess agrees with the
 * cards played, any turned-up trump, and the suits that seats have failed to follow.
 */
export function sampleWorld(knowledge: TrickKnowledge, random: Random): TrickWorld {
  const { seat: own, hand, trump, trick, hasPartners } = knowledge;
  const hidden = anyLayout(knowledge, random).map(({ seat, card }) => ({
    seat,
    card: decode(card),
  }));
  const others = [...knowledge.shown, ...hidden];
  const hands = bySeat((seat) =>
    seat === own
      ? [...hand]
      : sorted(others.flatMap((each) => (each.seat === seat ? each.card : []))),
  );
  const { plays } = knowledge.deal;
  const tricks: [number, number, number, number] = [0, 0, 0, 0];
  for (let end = SEATS.length; end <= plays.length; end += SEATS.length)
    tricks[winningPlay(plays.slice(end - SEATS.length, end), trump).seat]++;
  return new TrickWorld({
    hands,
    trump,
    trick,
    leader: trick[0]?.seat ?? own,
    tricks,
    hasPartners,
  });
}
